begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:47:57Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: /side borrows its parent's route and pins nothing.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    also:
    - side gpt-6-astra / xhigh
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#23:21174+230]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#23:21174+230]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef5-e43a-77a0-ae4f-57d21bede3a1
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 2}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-e760-7423-b2ac-193f73fdb7ff:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","thread_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","window_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff:0","window_number":0,"context_window_id":"01a2aef5-e763-79a2-8458-260749bc6d82","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231680922,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-e760-7423-b2ac-193f73fdb7ff]
      session-id: [01a2aef5-e760-7423-b2ac-193f73fdb7ff]
      thread-id: [01a2aef5-e760-7423-b2ac-193f73fdb7ff]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","x-codex-installation-id":"[removed]","thread_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","x-codex-turn-metadata":{"$piece":"8"},"x-codex-window-id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff:0","turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","root_turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef5-e7a2-72d0-8b60-6dc53f340406","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef5-e7a2-72d0-8b60-6dda153c8084","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","create_time":1798231680.9307764,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef5-e7a2-72d0-8b60-6de6d13194d5","role":"developer","content":[{"type":"input_text","text":"[[text#58:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","create_time":1798231680.930778,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2aef5-e7a2-72d0-8b60-6df9aadec3cd","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","create_time":1798231680.930779,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef5-e7a2-72d0-8b60-6e0324a507a8","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","create_time":1798231680.9307802,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef5-e7a2-72d0-8b60-6e1023fc2047","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#63:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","create_time":1798231680.9307811,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef5-e7a2-72d0-8b60-6e3f72484a15","role":"user","content":[{"type":"input_text","text":"[[text#64:475]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","create_time":1798231680.9309814,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-e760-7423-b2ac-193f73fdb7ff\",\"thread_id\":\"01a2aef5-e760-7423-b2ac-193f73fdb7ff\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-e784-7490-bd87-5e32dc8d9d80\",\"window_id\":\"01a2aef5-e760-7423-b2ac-193f73fdb7ff:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-e763-79a2-8458-260749bc6d82\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-e784-7490-bd87-5e32dc8d9d80\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231680922,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-e760-7423-b2ac-193f73fdb7ff:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","thread_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","window_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff:0","window_number":0,"context_window_id":"01a2aef5-e763-79a2-8458-260749bc6d82","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231680922,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-e760-7423-b2ac-193f73fdb7ff]
      session-id: [01a2aef5-e760-7423-b2ac-193f73fdb7ff]
      thread-id: [01a2aef5-e760-7423-b2ac-193f73fdb7ff]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","x-codex-installation-id":"[removed]","thread_id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff","x-codex-turn-metadata":{"$piece":"9"},"x-codex-window-id":"01a2aef5-e760-7423-b2ac-193f73fdb7ff:0","turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80","root_turn_id":"01a2aef5-e784-7490-bd87-5e32dc8d9d80"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_fe814d367b164f56bf6a141c2c67826e\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_67e1b7777215431dbf6e75b41b2a6b71\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_67e1b7777215431dbf6e75b41b2a6b71\",\"delta\":\"[[text#65:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_67e1b7777215431dbf6e75b41b2a6b71\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#65:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_fe814d367b164f56bf6a141c2c67826e\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-e760-7423-b2ac-193f73fdb7ff\",\"thread_id\":\"01a2aef5-e760-7423-b2ac-193f73fdb7ff\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-e784-7490-bd87-5e32dc8d9d80\",\"window_id\":\"01a2aef5-e760-7423-b2ac-193f73fdb7ff:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-e763-79a2-8458-260749bc6d82\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-e784-7490-bd87-5e32dc8d9d80\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231680922,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 573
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
      verdict: {tier: demanding, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","thread_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","window_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0","window_number":0,"context_window_id":"01a2aef5-e442-7460-b2c3-2d95258cc7b5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231680329,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-e43a-77a0-ae4f-57d21bede3a1]
      session-id: [01a2aef5-e43a-77a0-ae4f-57d21bede3a1]
      thread-id: [01a2aef5-e43a-77a0-ae4f-57d21bede3a1]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","root_turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","thread_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","x-codex-window-id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0","x-codex-turn-metadata":{"$piece":"17"},"x-codex-installation-id":"[removed]","session_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1"}}'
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
        conversation: 01a2aef5-e43a-77a0-ae4f-57d21bede3a1
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {10: '{"type":"additional_tools","id":"at_01a2aef5-e5ef-7320-90d6-f2566cdae2e8","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#66:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#67:556]]","strict":false,"parameters":"[[json#68:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 11: '{"type":"message","id":"msg_01a2aef5-e5ef-7320-90d6-f26460f4dbcf","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","create_time":1798231680.49583,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2aef5-e5ef-7320-90d6-f2712877729a","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","create_time":1798231680.4958317,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 13: '{"type":"message","id":"msg_01a2aef5-e5ef-7320-90d6-f283e3e339fc","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","create_time":1798231680.4958327,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2aef5-e5ef-7320-90d6-f296f48365ae","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","create_time":1798231680.4958339,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 15: '{"type":"message","id":"msg_01a2aef5-e5ef-7320-90d6-f2abdf897516","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#72:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","create_time":1798231680.495835,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2aef5-e662-7d90-ae08-57a88d9e7723","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","create_time":1798231680.6109498,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 17: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1\",\"thread_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9\",\"window_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-e442-7460-b2c3-2d95258cc7b5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231680329,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","thread_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","window_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0","window_number":0,"context_window_id":"01a2aef5-e442-7460-b2c3-2d95258cc7b5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231680329,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-e43a-77a0-ae4f-57d21bede3a1]
      session-id: [01a2aef5-e43a-77a0-ae4f-57d21bede3a1]
      thread-id: [01a2aef5-e43a-77a0-ae4f-57d21bede3a1]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"10,18,12-16,19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","root_turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","thread_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","x-codex-window-id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0","x-codex-turn-metadata":{"$piece":"20"},"x-codex-installation-id":"[removed]","session_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_5f1b5d4337554da5a50ab264359a85f1\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_246658fdfdb34731a754fdee0a2cd593\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_246658fdfdb34731a754fdee0a2cd593\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_246658fdfdb34731a754fdee0a2cd593\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_5f1b5d4337554da5a50ab264359a85f1\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"type":"message","id":"msg_01a2aef5-e5ef-7320-90d6-f26460f4dbcf","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","create_time":1798231680.49583,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1\",\"thread_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9\",\"window_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-e442-7460-b2c3-2d95258cc7b5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231680329,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-eee4-7052-8d92-fb34b6efc313:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","thread_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","window_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313:0","window_number":0,"context_window_id":"01a2aef5-eee5-78e0-bcaa-01c7c9585440","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231682858,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-eee4-7052-8d92-fb34b6efc313]
      session-id: [01a2aef5-eee4-7052-8d92-fb34b6efc313]
      thread-id: [01a2aef5-eee4-7052-8d92-fb34b6efc313]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"21-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-eee4-7052-8d92-fb34b6efc313","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","thread_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"28"},"session_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","x-codex-window-id":"01a2aef5-eee4-7052-8d92-fb34b6efc313:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: side
        evidence: thread_title
        action: borrow_or_fast
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {21: '{"type":"additional_tools","id":"at_01a2aef5-ef36-7c60-923c-b55ff216ef73","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 22: '{"type":"message","id":"msg_01a2aef5-ef36-7c60-923c-b56f7ba20409","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","create_time":1798231682.8705654,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 23: '{"type":"message","id":"msg_01a2aef5-ef36-7c60-923c-b57a6759cabe","role":"developer","content":[{"type":"input_text","text":"[[text#58:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","create_time":1798231682.8705668,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 24: '{"type":"message","id":"msg_01a2aef5-ef36-7c60-923c-b588091b82c7","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","create_time":1798231682.870568,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 25: '{"type":"message","id":"msg_01a2aef5-ef36-7c60-923c-b591629f8fb1","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","create_time":1798231682.870569,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 26: '{"type":"message","id":"msg_01a2aef5-ef36-7c60-923c-b5a681dc4634","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#63:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","create_time":1798231682.8705702,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 27: '{"type":"message","id":"msg_01a2aef5-ef36-7c60-923c-b5cc42fd9b3a","role":"user","content":[{"type":"input_text","text":"[[text#73:448]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","create_time":1798231682.8707356,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 28: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-eee4-7052-8d92-fb34b6efc313\",\"thread_id\":\"01a2aef5-eee4-7052-8d92-fb34b6efc313\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f\",\"window_id\":\"01a2aef5-eee4-7052-8d92-fb34b6efc313:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-eee5-78e0-bcaa-01c7c9585440\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231682858,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-eee4-7052-8d92-fb34b6efc313:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","thread_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","window_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313:0","window_number":0,"context_window_id":"01a2aef5-eee5-78e0-bcaa-01c7c9585440","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231682858,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-eee4-7052-8d92-fb34b6efc313]
      session-id: [01a2aef5-eee4-7052-8d92-fb34b6efc313]
      thread-id: [01a2aef5-eee4-7052-8d92-fb34b6efc313]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"21-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-eee4-7052-8d92-fb34b6efc313","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","thread_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","turn_id":"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"29"},"session_id":"01a2aef5-eee4-7052-8d92-fb34b6efc313","x-codex-window-id":"01a2aef5-eee4-7052-8d92-fb34b6efc313:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_34e3a8cf110b43aa94058c029490d297\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_2c710b899467452fa17a09043e25319b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_2c710b899467452fa17a09043e25319b\",\"delta\":\"[[text#65:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_2c710b899467452fa17a09043e25319b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#65:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_34e3a8cf110b43aa94058c029490d297\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-eee4-7052-8d92-fb34b6efc313\",\"thread_id\":\"01a2aef5-eee4-7052-8d92-fb34b6efc313\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f\",\"window_id\":\"01a2aef5-eee4-7052-8d92-fb34b6efc313:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-eee5-78e0-bcaa-01c7c9585440\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-ef20-7eb3-b1ca-eac9ee6ca16f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231682858,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","thread_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa","window_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0","window_number":0,"context_window_id":"01a2aef5-e442-7460-b2c3-2d95258cc7b5","request_kind":"turn","history_initialization":"warm_fork","forked_from_thread_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","forked_from_ordinal_exclusive":20,"root_turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa","thread_source":"tui_side_chat","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231682634,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-ecc8-7001-8b3b-329bf7ed6da6]
      session-id: [01a2aef5-ecc8-7001-8b3b-329bf7ed6da6]
      thread-id: [01a2aef5-ecc8-7001-8b3b-329bf7ed6da6]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16,30-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa","session_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","x-codex-window-id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0","x-codex-installation-id":"[removed]","thread_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","x-codex-turn-metadata":{"$piece":"35"},"turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: side
        evidence: tui_side_chat
        conversation: 01a2aef5-e43a-77a0-ae4f-57d21bede3a1
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {30: '{"type":"message","id":"msg_switchboard_c991e59f0ccf5d57bc8813af2534025e","role":"assistant","content":[{"type":"output_text","text":"[[text#74:59]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","content_item_kinds":["unknown"]}}', 31: '{"type":"message","id":"msg_246658fdfdb34731a754fdee0a2cd593","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-e540-70e3-af36-d8e5a8ecd8c9","content_item_kinds":["unknown"]}}', 32: '{"type":"message","id":"msg_01a2aef5-ed82-7240-adf9-1bc142083848","role":"developer","content":[{"type":"input_text","text":"[[text#75:1980]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"auto-compact-1","create_time":1798231682.4342844,"content_item_kinds":["side_conversation.policy"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 33: '{"type":"message","id":"msg_01a2aef5-ed82-7240-adf9-1bdbe9a00e55","role":"user","content":[{"type":"input_text","text":"[[text#76:1435]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"auto-compact-1","create_time":1798231682.434291,"content_item_kinds":["unknown"]}}', 34: '{"type":"message","id":"msg_01a2aef5-ef5a-7893-acc6-11a159472a9e","role":"user","content":[{"type":"input_text","text":"Which file was that? @say This one."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa","create_time":1798231682.9065711,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 35: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6\",\"thread_id\":\"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-edc2-7062-9e92-938967aff2fa\",\"window_id\":\"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-e442-7460-b2c3-2d95258cc7b5\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"forked_from_thread_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1\",\"forked_from_ordinal_exclusive\":20,\"root_turn_id\":\"01a2aef5-edc2-7062-9e92-938967aff2fa\",\"thread_source\":\"tui_side_chat\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231682634,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","thread_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa","window_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0","window_number":0,"context_window_id":"01a2aef5-e442-7460-b2c3-2d95258cc7b5","request_kind":"turn","history_initialization":"warm_fork","forked_from_thread_id":"01a2aef5-e43a-77a0-ae4f-57d21bede3a1","forked_from_ordinal_exclusive":20,"root_turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa","thread_source":"tui_side_chat","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231682634,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-ecc8-7001-8b3b-329bf7ed6da6]
      session-id: [01a2aef5-ecc8-7001-8b3b-329bf7ed6da6]
      thread-id: [01a2aef5-ecc8-7001-8b3b-329bf7ed6da6]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"10,18,12-16,19,31-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa","session_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","x-codex-window-id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0","x-codex-installation-id":"[removed]","thread_id":"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6","x-codex-turn-metadata":{"$piece":"36"},"turn_id":"01a2aef5-edc2-7062-9e92-938967aff2fa"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2c713e28f9af4479969f55ef18814186\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_afcc51b68ed54c9a850f7501c3cf657a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_afcc51b68ed54c9a850f7501c3cf657a\",\"delta\":\"This one.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_afcc51b68ed54c9a850f7501c3cf657a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"This one.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2c713e28f9af4479969f55ef18814186\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 148, 243, 298]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6\",\"thread_id\":\"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-edc2-7062-9e92-938967aff2fa\",\"window_id\":\"01a2aef5-ecc8-7001-8b3b-329bf7ed6da6:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-e442-7460-b2c3-2d95258cc7b5\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"forked_from_thread_id\":\"01a2aef5-e43a-77a0-ae4f-57d21bede3a1\",\"forked_from_ordinal_exclusive\":20,\"root_turn_id\":\"01a2aef5-edc2-7062-9e92-938967aff2fa\",\"thread_source\":\"tui_side_chat\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231682634,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
