begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:46:23Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A harder follow-up keeps the route. The title uses the routine tier, and the notice never goes upstream.
  expect:
    routes:
    - first gpt-6-sol / medium
    - follow-up gpt-6-sol / medium
    also:
    - side gpt-6-luna / low
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-sol","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#27:18747+208]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:18747+208]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-756b-76d2-88f0-a74997008c2b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","thread_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","window_id":"01a2aef4-756b-76d2-88f0-a74997008c2b:0","window_number":0,"context_window_id":"01a2aef4-756e-7fa2-a35a-66cf90122729","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231586202,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-756b-76d2-88f0-a74997008c2b]
      session-id: [01a2aef4-756b-76d2-88f0-a74997008c2b]
      thread-id: [01a2aef4-756b-76d2-88f0-a74997008c2b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-756b-76d2-88f0-a74997008c2b","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","session_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","thread_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","x-codex-window-id":"01a2aef4-756b-76d2-88f0-a74997008c2b:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: side
        evidence: thread_title
        action: borrow_or_fast
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef4-759c-7ad0-84e6-292a9ba49a2c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef4-759c-7ad0-84e6-2931d168c537","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","create_time":1798231586.204961,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef4-759c-7ad0-84e6-294e15935ee9","role":"developer","content":[{"type":"input_text","text":"[[text#58:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","create_time":1798231586.2049627,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2aef4-759c-7ad0-84e6-295f6e4d258b","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","create_time":1798231586.204964,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef4-759c-7ad0-84e6-296366785514","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","create_time":1798231586.2049649,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef4-759c-7ad0-84e6-29779493e99f","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#63:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","create_time":1798231586.204966,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef4-759d-79f3-b577-72d83f1f9ede","role":"user","content":[{"type":"input_text","text":"[[text#64:441]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","create_time":1798231586.2051744,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-756b-76d2-88f0-a74997008c2b\",\"thread_id\":\"01a2aef4-756b-76d2-88f0-a74997008c2b\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-758e-70d3-a4aa-4eee687e48a7\",\"window_id\":\"01a2aef4-756b-76d2-88f0-a74997008c2b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-756e-7fa2-a35a-66cf90122729\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-758e-70d3-a4aa-4eee687e48a7\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231586202,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-756b-76d2-88f0-a74997008c2b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","thread_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","window_id":"01a2aef4-756b-76d2-88f0-a74997008c2b:0","window_number":0,"context_window_id":"01a2aef4-756e-7fa2-a35a-66cf90122729","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231586202,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-756b-76d2-88f0-a74997008c2b]
      session-id: [01a2aef4-756b-76d2-88f0-a74997008c2b]
      thread-id: [01a2aef4-756b-76d2-88f0-a74997008c2b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-756b-76d2-88f0-a74997008c2b","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","turn_id":"01a2aef4-758e-70d3-a4aa-4eee687e48a7","x-codex-turn-metadata":{"$piece":"9"},"x-codex-installation-id":"[removed]","session_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","thread_id":"01a2aef4-756b-76d2-88f0-a74997008c2b","x-codex-window-id":"01a2aef4-756b-76d2-88f0-a74997008c2b:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0709a20046d94dce8d972fa173f3a001\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_6ca00c853153474cab915a2fd008073e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_6ca00c853153474cab915a2fd008073e\",\"delta\":\"[[text#65:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_6ca00c853153474cab915a2fd008073e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#65:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0709a20046d94dce8d972fa173f3a001\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-756b-76d2-88f0-a74997008c2b\",\"thread_id\":\"01a2aef4-756b-76d2-88f0-a74997008c2b\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-758e-70d3-a4aa-4eee687e48a7\",\"window_id\":\"01a2aef4-756b-76d2-88f0-a74997008c2b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-756e-7fa2-a35a-66cf90122729\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-758e-70d3-a4aa-4eee687e48a7\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231586202,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests."},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1050, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Add an LRU cache with tests.
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 291
- request:
    method: POST
    uri: http://decision.test/
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      arrived: 2
      verdict: {tier: standard, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","window_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0","window_number":0,"context_window_id":"01a2aef4-731b-7c52-8aa6-4f610e412da3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231585766,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      session-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      thread-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","x-codex-turn-metadata":{"$piece":"17"},"session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","x-codex-window-id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      arrived: 2
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb
        action: start
        model: gpt-6-sol
        effort: medium
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {10: '{"type":"additional_tools","id":"at_01a2aef4-7481-7ec3-a073-e53b94f35fcb","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#66:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#67:556]]","strict":false,"parameters":"[[json#68:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 11: '{"type":"message","id":"msg_01a2aef4-7481-7ec3-a073-e54d345c163b","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","create_time":1798231585.9211032,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2aef4-7481-7ec3-a073-e5587db3d47b","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","create_time":1798231585.921105,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 13: '{"type":"message","id":"msg_01a2aef4-7481-7ec3-a073-e56e6cbff150","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","create_time":1798231585.921106,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2aef4-7481-7ec3-a073-e572129fb6a2","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","create_time":1798231585.921107,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 15: '{"type":"message","id":"msg_01a2aef4-7481-7ec3-a073-e5883822350d","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#72:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","create_time":1798231585.9211082,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2aef4-74c3-70a2-a9b6-817bc89db52e","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","create_time":1798231585.9871786,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 17: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"thread_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-73dc-7bc1-b6d7-db55aeb46954\",\"window_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-731b-7c52-8aa6-4f610e412da3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-73dc-7bc1-b6d7-db55aeb46954\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231585766,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","window_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0","window_number":0,"context_window_id":"01a2aef4-731b-7c52-8aa6-4f610e412da3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231585766,"analytics_enabled":false,"model":"gpt-6-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      session-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      thread-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-sol","stream":true,"service_tier":"priority","input":[{"$piece":"10,18,12-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","x-codex-turn-metadata":{"$piece":"19"},"session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","x-codex-window-id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_dfde63c4ca1d41f0905fa2661e62591b\",\"model\":\"gpt-6-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_d539c1b8f16b425aa6898052dabe0cf6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_d539c1b8f16b425aa6898052dabe0cf6\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_d539c1b8f16b425aa6898052dabe0cf6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_dfde63c4ca1d41f0905fa2661e62591b\",\"model\":\"gpt-6-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [137, 204, 154, 249, 296]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"type":"message","id":"msg_01a2aef4-7481-7ec3-a073-e54d345c163b","role":"developer","content":[{"type":"input_text","text":"[[text#27:18747+208]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","create_time":1798231585.9211032,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"thread_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-73dc-7bc1-b6d7-db55aeb46954\",\"window_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-731b-7c52-8aa6-4f610e412da3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-73dc-7bc1-b6d7-db55aeb46954\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231585766,\"analytics_enabled\":false,\"model\":\"gpt-6-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7","window_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0","window_number":0,"context_window_id":"01a2aef4-731b-7c52-8aa6-4f610e412da3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231586854,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      session-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      thread-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16,20-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"23"},"session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","root_turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7","x-codex-installation-id":"[removed]","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","x-codex-window-id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0","turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb
        action: follow
        model: gpt-6-sol
        effort: medium
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {20: '{"type":"message","id":"msg_switchboard_ef1e05f3a0145017afa35c04a0c8993d","role":"assistant","content":[{"type":"output_text","text":"[[text#73:58]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","content_item_kinds":["unknown"]}}', 21: '{"type":"message","id":"msg_d539c1b8f16b425aa6898052dabe0cf6","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-73dc-7bc1-b6d7-db55aeb46954","content_item_kinds":["unknown"]}}', 22: '{"type":"message","id":"msg_01a2aef4-786b-7fb0-9bc4-4ebbcafa9079","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7","create_time":1798231586.9236953,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"thread_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-7813-77b1-b146-ed5f732d17f7\",\"window_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-731b-7c52-8aa6-4f610e412da3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-7813-77b1-b146-ed5f732d17f7\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231586854,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7","window_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0","window_number":0,"context_window_id":"01a2aef4-731b-7c52-8aa6-4f610e412da3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231586854,"analytics_enabled":false,"model":"gpt-6-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      session-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      thread-id: [01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-sol","stream":true,"service_tier":"priority","input":[{"$piece":"10,18,12-16,21-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"24"},"session_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","root_turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7","x-codex-installation-id":"[removed]","thread_id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb","x-codex-window-id":"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0","turn_id":"01a2aef4-7813-77b1-b146-ed5f732d17f7"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_32abfe8a8d9c4a6ca360a6360b8040f6\",\"model\":\"gpt-6-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_841b7c208f2a4df5b261b228605a149f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_841b7c208f2a4df5b261b228605a149f\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_841b7c208f2a4df5b261b228605a149f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_32abfe8a8d9c4a6ca360a6360b8040f6\",\"model\":\"gpt-6-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [137, 204, 154, 249, 296]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"thread_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-7813-77b1-b146-ed5f732d17f7\",\"window_id\":\"01a2aef4-72f2-7ce2-bbbe-3e7421c76dcb:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-731b-7c52-8aa6-4f610e412da3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-7813-77b1-b146-ed5f732d17f7\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231586854,\"analytics_enabled\":false,\"model\":\"gpt-6-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1058, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 42
- request:
    method: POST
    uri: http://decision.test/
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      verdict: {tier: demanding, reason: pinned, recommendation: gpt-6-astra / xhigh}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
end: cassette
