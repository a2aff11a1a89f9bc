begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:46:50Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: /new starts a thread with a route of its own.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - first gpt-6-luna / low
    classifierCalls: 2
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
    uri: http://state.test/01a2aef4-dbaf-7231-ad01-65cd7ccf510f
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
      x-codex-window-id: ['01a2aef4-dd5c-7481-ad4a-589773edb0da:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","thread_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","window_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da:0","window_number":0,"context_window_id":"01a2aef4-dd5d-7a93-ab4e-0ef67d967e69","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231612783,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-dd5c-7481-ad4a-589773edb0da]
      session-id: [01a2aef4-dd5c-7481-ad4a-589773edb0da]
      thread-id: [01a2aef4-dd5c-7481-ad4a-589773edb0da]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-dd5c-7481-ad4a-589773edb0da","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","x-codex-window-id":"01a2aef4-dd5c-7481-ad4a-589773edb0da:0","x-codex-turn-metadata":{"$piece":"8"},"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","thread_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","root_turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef4-dd76-7ef2-a7e0-613480c4e6c3","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef4-dd76-7ef2-a7e0-6144e9d1f263","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","create_time":1798231612.7906914,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef4-dd76-7ef2-a7e0-615da782bfa0","role":"developer","content":[{"type":"input_text","text":"[[text#58:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","create_time":1798231612.7906933,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2aef4-dd76-7ef2-a7e0-616df82f934b","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","create_time":1798231612.7906942,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef4-dd76-7ef2-a7e0-617e5c9adf96","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","create_time":1798231612.7906954,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef4-dd76-7ef2-a7e0-61823be15328","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#63:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","create_time":1798231612.7906964,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef4-dd76-7ef2-a7e0-61ab4ee2f5f4","role":"user","content":[{"type":"input_text","text":"[[text#64:490]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","create_time":1798231612.79091,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-dd5c-7481-ad4a-589773edb0da\",\"thread_id\":\"01a2aef4-dd5c-7481-ad4a-589773edb0da\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-dd6b-70d1-bb02-faa0ac803415\",\"window_id\":\"01a2aef4-dd5c-7481-ad4a-589773edb0da:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-dd5d-7a93-ab4e-0ef67d967e69\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-dd6b-70d1-bb02-faa0ac803415\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231612783,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-dd5c-7481-ad4a-589773edb0da:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","thread_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","window_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da:0","window_number":0,"context_window_id":"01a2aef4-dd5d-7a93-ab4e-0ef67d967e69","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231612783,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-dd5c-7481-ad4a-589773edb0da]
      session-id: [01a2aef4-dd5c-7481-ad4a-589773edb0da]
      thread-id: [01a2aef4-dd5c-7481-ad4a-589773edb0da]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-dd5c-7481-ad4a-589773edb0da","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","x-codex-window-id":"01a2aef4-dd5c-7481-ad4a-589773edb0da:0","x-codex-turn-metadata":{"$piece":"9"},"turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415","thread_id":"01a2aef4-dd5c-7481-ad4a-589773edb0da","root_turn_id":"01a2aef4-dd6b-70d1-bb02-faa0ac803415"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b53695a17bbc48b591c8dd9df20c72e9\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b5212635334d478e9f29081aec55a3cf\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b5212635334d478e9f29081aec55a3cf\",\"delta\":\"[[text#65:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b5212635334d478e9f29081aec55a3cf\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#65:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b53695a17bbc48b591c8dd9df20c72e9\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-dd5c-7481-ad4a-589773edb0da\",\"thread_id\":\"01a2aef4-dd5c-7481-ad4a-589773edb0da\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-dd6b-70d1-bb02-faa0ac803415\",\"window_id\":\"01a2aef4-dd5c-7481-ad4a-589773edb0da:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-dd5d-7a93-ab4e-0ef67d967e69\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-dd6b-70d1-bb02-faa0ac803415\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231612783,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh @say Designed."},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @say Designed.
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 806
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
      x-codex-window-id: ['01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","thread_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","window_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0","window_number":0,"context_window_id":"01a2aef4-dbb6-7b31-9d83-a3fbb7eb3d2b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231612558,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-dbaf-7231-ad01-65cd7ccf510f]
      session-id: [01a2aef4-dbaf-7231-ad01-65cd7ccf510f]
      thread-id: [01a2aef4-dbaf-7231-ad01-65cd7ccf510f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","session_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0","turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","root_turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","x-codex-turn-metadata":{"$piece":"17"}}}'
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
        conversation: 01a2aef4-dbaf-7231-ad01-65cd7ccf510f
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {10: '{"type":"additional_tools","id":"at_01a2aef4-dcd1-74b3-918a-aa11b63d50c9","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#66:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#67:556]]","strict":false,"parameters":"[[json#68:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 11: '{"type":"message","id":"msg_01a2aef4-dcd1-74b3-918a-aa2498b07b42","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","create_time":1798231612.6255317,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2aef4-dcd1-74b3-918a-aa35727aefa0","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","create_time":1798231612.6255333,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 13: '{"type":"message","id":"msg_01a2aef4-dcd1-74b3-918a-aa48e71cd4ef","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","create_time":1798231612.6255343,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2aef4-dcd1-74b3-918a-aa5aa1b5d35c","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","create_time":1798231612.6255355,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 15: '{"type":"message","id":"msg_01a2aef4-dcd1-74b3-918a-aa6acb21bb59","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#72:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","create_time":1798231612.6255364,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2aef4-dcea-7261-a901-27441ecb2765","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @say Designed."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","create_time":1798231612.6504807,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 17: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-dbaf-7231-ad01-65cd7ccf510f\",\"thread_id\":\"01a2aef4-dbaf-7231-ad01-65cd7ccf510f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-dc8b-7a21-80d3-3f8db9939bce\",\"window_id\":\"01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-dbb6-7b31-9d83-a3fbb7eb3d2b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-dc8b-7a21-80d3-3f8db9939bce\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231612558,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","thread_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","window_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0","window_number":0,"context_window_id":"01a2aef4-dbb6-7b31-9d83-a3fbb7eb3d2b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231612558,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-dbaf-7231-ad01-65cd7ccf510f]
      session-id: [01a2aef4-dbaf-7231-ad01-65cd7ccf510f]
      thread-id: [01a2aef4-dbaf-7231-ad01-65cd7ccf510f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"10,18,12-16,19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","session_id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0","turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","root_turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","x-codex-turn-metadata":{"$piece":"20"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_c404d3a42c0441629bcca115e6f4e660\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b33e1c01eb0d4355a5da6cf100a631b9\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b33e1c01eb0d4355a5da6cf100a631b9\",\"delta\":\"Designed.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b33e1c01eb0d4355a5da6cf100a631b9\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Designed.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_c404d3a42c0441629bcca115e6f4e660\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 148, 243, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"type":"message","id":"msg_01a2aef4-dcd1-74b3-918a-aa2498b07b42","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-dc8b-7a21-80d3-3f8db9939bce","create_time":1798231612.6255317,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-dbaf-7231-ad01-65cd7ccf510f\",\"thread_id\":\"01a2aef4-dbaf-7231-ad01-65cd7ccf510f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-dc8b-7a21-80d3-3f8db9939bce\",\"window_id\":\"01a2aef4-dbaf-7231-ad01-65cd7ccf510f:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-dbb6-7b31-9d83-a3fbb7eb3d2b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-dc8b-7a21-80d3-3f8db9939bce\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231612558,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1056, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 3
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
      verdict: {tier: routine, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","thread_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","window_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0","window_number":0,"context_window_id":"01a2aef4-e33e-7ca1-8db0-d00ea0c08a81","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231616312,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303]
      session-id: [01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303]
      thread-id: [01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"21-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","thread_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","x-codex-window-id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0","root_turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","x-codex-turn-metadata":{"$piece":"28"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303
        action: start
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {21: '{"type":"additional_tools","id":"at_01a2aef4-eb57-7ef2-98fa-0e9102bee736","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#66:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#67:556]]","strict":false,"parameters":"[[json#68:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 22: '{"type":"message","id":"msg_01a2aef4-eb57-7ef2-98fa-0eae6c42997b","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","create_time":1798231616.3432844,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 23: '{"type":"message","id":"msg_01a2aef4-eb57-7ef2-98fa-0eb461948ee5","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","create_time":1798231616.343286,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 24: '{"type":"message","id":"msg_01a2aef4-eb57-7ef2-98fa-0ecf5b4f52ee","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","create_time":1798231616.3432872,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 25: '{"type":"message","id":"msg_01a2aef4-eb57-7ef2-98fa-0edf763848f5","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","create_time":1798231616.3432882,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 26: '{"type":"message","id":"msg_01a2aef4-eb57-7ef2-98fa-0ee265d99bca","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#72:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","create_time":1798231616.3432906,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 27: '{"type":"message","id":"msg_01a2aef4-eb73-7d10-b0c0-e0924bb48b5d","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","create_time":1798231616.371138,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 28: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303\",\"thread_id\":\"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-eb36-72a0-bc24-48274ac8126f\",\"window_id\":\"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-e33e-7ca1-8db0-d00ea0c08a81\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-eb36-72a0-bc24-48274ac8126f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231616312,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","thread_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","window_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0","window_number":0,"context_window_id":"01a2aef4-e33e-7ca1-8db0-d00ea0c08a81","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231616312,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303]
      session-id: [01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303]
      thread-id: [01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"service_tier":"priority","input":[{"$piece":"21-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","thread_id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303","turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","x-codex-window-id":"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0","root_turn_id":"01a2aef4-eb36-72a0-bc24-48274ac8126f","x-codex-turn-metadata":{"$piece":"29"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_59754fa431e24e0b9ada5c01fcc790da\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_d35a6988c5c94861880fe74407eac2c0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_d35a6988c5c94861880fe74407eac2c0\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_d35a6988c5c94861880fe74407eac2c0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_59754fa431e24e0b9ada5c01fcc790da\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303\",\"thread_id\":\"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-eb36-72a0-bc24-48274ac8126f\",\"window_id\":\"01a2aef4-e33e-7ca1-8db0-cfd6b7ad5303:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-e33e-7ca1-8db0-d00ea0c08a81\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-eb36-72a0-bc24-48274ac8126f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231616312,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-ebf6-7733-9a53-3654620cfd35:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","thread_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","window_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35:0","window_number":0,"context_window_id":"01a2aef4-ebff-7280-958f-5b02bdf2c65e","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231616571,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-ebf6-7733-9a53-3654620cfd35]
      session-id: [01a2aef4-ebf6-7733-9a53-3654620cfd35]
      thread-id: [01a2aef4-ebf6-7733-9a53-3654620cfd35]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"30-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-ebf6-7733-9a53-3654620cfd35","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","x-codex-installation-id":"[removed]","thread_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","x-codex-window-id":"01a2aef4-ebf6-7733-9a53-3654620cfd35:0","root_turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","x-codex-turn-metadata":{"$piece":"37"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: side
        evidence: thread_title
        action: borrow_or_fast
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {30: '{"type":"additional_tools","id":"at_01a2aef4-ec4b-77e0-a016-43b2daac4cf4","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 31: '{"type":"message","id":"msg_01a2aef4-ec4b-77e0-a016-43c9e63867f8","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","create_time":1798231616.587024,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 32: '{"type":"message","id":"msg_01a2aef4-ec4b-77e0-a016-43de6119f051","role":"developer","content":[{"type":"input_text","text":"[[text#58:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","create_time":1798231616.5870254,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 33: '{"type":"message","id":"msg_01a2aef4-ec4b-77e0-a016-43e17c7fab4d","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","create_time":1798231616.5870266,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 34: '{"type":"message","id":"msg_01a2aef4-ec4b-77e0-a016-43fb2e3d5ce2","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","create_time":1798231616.5870278,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 35: '{"type":"message","id":"msg_01a2aef4-ec4b-77e0-a016-44089ce72845","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#63:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","create_time":1798231616.587029,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 36: '{"type":"message","id":"msg_01a2aef4-ec4b-77e0-a016-44236635cd05","role":"user","content":[{"type":"input_text","text":"[[text#73:466]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","create_time":1798231616.587219,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-ebf6-7733-9a53-3654620cfd35\",\"thread_id\":\"01a2aef4-ebf6-7733-9a53-3654620cfd35\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-ec27-7ca3-b88f-fcb036ae0528\",\"window_id\":\"01a2aef4-ebf6-7733-9a53-3654620cfd35:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-ebff-7280-958f-5b02bdf2c65e\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-ec27-7ca3-b88f-fcb036ae0528\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231616571,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-ebf6-7733-9a53-3654620cfd35:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","thread_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","window_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35:0","window_number":0,"context_window_id":"01a2aef4-ebff-7280-958f-5b02bdf2c65e","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231616571,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-ebf6-7733-9a53-3654620cfd35]
      session-id: [01a2aef4-ebf6-7733-9a53-3654620cfd35]
      thread-id: [01a2aef4-ebf6-7733-9a53-3654620cfd35]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"30-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-ebf6-7733-9a53-3654620cfd35","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","x-codex-installation-id":"[removed]","thread_id":"01a2aef4-ebf6-7733-9a53-3654620cfd35","turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","x-codex-window-id":"01a2aef4-ebf6-7733-9a53-3654620cfd35:0","root_turn_id":"01a2aef4-ec27-7ca3-b88f-fcb036ae0528","x-codex-turn-metadata":{"$piece":"38"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_295172e9bfc44573b74eb6316982830b\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_bf221049209a4c1aa86f72dad26f2795\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_bf221049209a4c1aa86f72dad26f2795\",\"delta\":\"[[text#65:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_bf221049209a4c1aa86f72dad26f2795\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#65:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_295172e9bfc44573b74eb6316982830b\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {38: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-ebf6-7733-9a53-3654620cfd35\",\"thread_id\":\"01a2aef4-ebf6-7733-9a53-3654620cfd35\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-ec27-7ca3-b88f-fcb036ae0528\",\"window_id\":\"01a2aef4-ebf6-7733-9a53-3654620cfd35:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-ebff-7280-958f-5b02bdf2c65e\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-ec27-7ca3-b88f-fcb036ae0528\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231616571,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
