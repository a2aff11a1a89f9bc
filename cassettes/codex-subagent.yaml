begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:48:08Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A subagent works on its parent's pin.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - continuation gpt-6-astra / xhigh
    - continuation gpt-6-astra / xhigh
    also:
    - subagent gpt-6-astra / xhigh
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#23:21174+230]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#23:21174+230]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef6-0cfa-79f2-be3f-52633e36faac
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh @tool collaboration.spawn_agent {\"task_name\":\"a\",\"message\":\"Look.\"} @tool collaboration.wait_agent {}"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1084, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @tool collaboration.spawn_agent {"task_name":"a","message":"Look."} @tool collaboration.wait_agent {}
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 990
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
      verdict: {tier: demanding, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-0cfa-79f2-be3f-52633e36faac:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","window_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231690562,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-window-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","x-codex-installation-id":"[removed]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","x-codex-turn-metadata":{"$piece":"8"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef6-0cfa-79f2-be3f-52633e36faac
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef6-0db1-7342-b76b-445feb008c6d","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef6-0db1-7342-b76b-446020aa8f41","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231690.6733618,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef6-0db1-7342-b76b-4476aac40279","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231690.6733637,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef6-0db1-7342-b76b-4489370a7576","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231690.6733649,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef6-0db1-7342-b76b-449656340217","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231690.673366,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef6-0db1-7342-b76b-44ad048e78db","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231690.673367,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef6-0dd2-7d20-af5c-e93d787fa1ef","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @tool collaboration.spawn_agent {\"task_name\":\"a\",\"message\":\"Look.\"} @tool collaboration.wait_agent {}"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231690.7062364,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"thread_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"window_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-0cfc-7572-a251-c4f9d8ba25be\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231690562,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-0cfa-79f2-be3f-52633e36faac:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","window_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231690562,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-window-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","x-codex-installation-id":"[removed]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_dbb601e019024211a31ca47deac52e8a\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_50728974eeb54299b2844601fc691c68\",\"name\":\"spawn_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#67:43]]\",\"call_id\":\"call_b5a27c3d3c9a45388ec9f232a2bf2403\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_dbb601e019024211a31ca47deac52e8a\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 280, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aef6-0db1-7342-b76b-446020aa8f41","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231690.6733618,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"thread_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"window_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-0cfc-7572-a251-c4f9d8ba25be\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231690562,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-0cfa-79f2-be3f-52633e36faac:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","window_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231690562,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-window-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef6-0cfa-79f2-be3f-52633e36faac
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {12: '{"type":"function_call","id":"fc_50728974eeb54299b2844601fc691c68","name":"spawn_agent","namespace":"collaboration","arguments":"[[json#67:43]]","call_id":"call_b5a27c3d3c9a45388ec9f232a2bf2403","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e"}}', 13: '{"type":"function_call_output","id":"fco_01a2aef6-15d2-7bf3-8941-aaa4c3ca1e7b","call_id":"call_b5a27c3d3c9a45388ec9f232a2bf2403","output":"[[text#68:23]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231692.7546918}}'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-1596-7dd3-80d7-43f938b6f908:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-1596-7dd3-80d7-43f938b6f908","agent_name":"[[text#69:7]]","turn_id":"01a2aef6-15cc-7d83-9322-e8925399693f","window_id":"01a2aef6-1596-7dd3-80d7-43f938b6f908:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","parent_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231692749,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-codex-parent-thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-1596-7dd3-80d7-43f938b6f908]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-1596-7dd3-80d7-43f938b6f908]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,12,14-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-openai-subagent":"collab_spawn","x-codex-turn-metadata":{"$piece":"20"},"x-codex-window-id":"01a2aef6-1596-7dd3-80d7-43f938b6f908:0","thread_id":"01a2aef6-1596-7dd3-80d7-43f938b6f908","x-codex-parent-thread-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","parent_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","turn_id":"01a2aef6-15cc-7d83-9322-e8925399693f","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: subagent
        evidence: parent thread
        conversation: 01a2aef6-0cfa-79f2-be3f-52633e36faac
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {14: '{"type":"function_call_output","id":"fco_7403fc13-16d2-5562-a66c-ca87fc88d73a","call_id":"call_b5a27c3d3c9a45388ec9f232a2bf2403","output":"aborted"}', 15: '{"type":"message","id":"msg_01a2aef6-15a6-7701-b896-8078796b5df4","role":"developer","content":[{"type":"input_text","text":"[[text#70:365]]"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.usage_hint"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2aef6-15a6-7701-b896-8082bccb2a53","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#18:1153]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 17: '{"type":"message","id":"msg_01a2aef6-15f9-75c0-bdf6-e84eaa8d618e","role":"developer","content":[{"type":"input_text","text":"[[text#71:99]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-15cc-7d83-9322-e8925399693f","create_time":1798231692.7931218,"content_item_kinds":["tools.removed_definition"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2aef6-15f9-75c0-bdf6-e85de1e5a1fd","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-15cc-7d83-9322-e8925399693f","create_time":1798231692.793128,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 19: '{"type":"agent_message","id":"amsg_01a2aef6-1647-7633-b475-991eec27f35f","author":"[[text#34:5]]","recipient":"[[text#69:7]]","content":[{"type":"input_text","text":"[[text#72:64]]\n"},{"type":"encrypted_content","encrypted_content":"[[text#73:5]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-15cc-7d83-9322-e8925399693f","create_time":1798231692.8715181,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}},{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"thread_id\":\"01a2aef6-1596-7dd3-80d7-43f938b6f908\",\"agent_name\":\"[[text#69:7]]\",\"turn_id\":\"01a2aef6-15cc-7d83-9322-e8925399693f\",\"window_id\":\"01a2aef6-1596-7dd3-80d7-43f938b6f908:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-0cfc-7572-a251-c4f9d8ba25be\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"parent_turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"root_turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231692749,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-0cfa-79f2-be3f-52633e36faac:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","window_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231690562,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","x-codex-turn-metadata":{"$piece":"11"},"session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-window-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_245246b0bc4247e1b77655ace413f489\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_38c71bd34e58498f98bbc8e47409004a\",\"name\":\"wait_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#74:2]]\",\"call_id\":\"call_868bd4e9942f49588e1e5d308d3cf997\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_245246b0bc4247e1b77655ace413f489\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 278, 298]
    notes:
      id: 2
      arrived: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-1596-7dd3-80d7-43f938b6f908:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-1596-7dd3-80d7-43f938b6f908","agent_name":"[[text#69:7]]","turn_id":"01a2aef6-15cc-7d83-9322-e8925399693f","window_id":"01a2aef6-1596-7dd3-80d7-43f938b6f908:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","parent_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231692749,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-codex-parent-thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-1596-7dd3-80d7-43f938b6f908]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-1596-7dd3-80d7-43f938b6f908]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,12,14-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-openai-subagent":"collab_spawn","x-codex-turn-metadata":{"$piece":"21"},"x-codex-window-id":"01a2aef6-1596-7dd3-80d7-43f938b6f908:0","thread_id":"01a2aef6-1596-7dd3-80d7-43f938b6f908","x-codex-parent-thread-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","parent_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","turn_id":"01a2aef6-15cc-7d83-9322-e8925399693f","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_8eb03750114445a9b20ca1c1eff74bd3\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c1e6e035598b4ef584d8e83e8fa49a9b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c1e6e035598b4ef584d8e83e8fa49a9b\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c1e6e035598b4ef584d8e83e8fa49a9b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_8eb03750114445a9b20ca1c1eff74bd3\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"thread_id\":\"01a2aef6-1596-7dd3-80d7-43f938b6f908\",\"agent_name\":\"[[text#69:7]]\",\"turn_id\":\"01a2aef6-15cc-7d83-9322-e8925399693f\",\"window_id\":\"01a2aef6-1596-7dd3-80d7-43f938b6f908:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-0cfc-7572-a251-c4f9d8ba25be\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2aef6-0cfa-79f2-be3f-52633e36faac\",\"parent_turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"root_turn_id\":\"01a2aef6-0d3c-7122-9a43-ddd4884b821e\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231692749,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-0cfa-79f2-be3f-52633e36faac:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","window_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231690562,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,12-13,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-turn-metadata":{"$piece":"8"},"root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","x-codex-window-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef6-0cfa-79f2-be3f-52633e36faac
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {22: '{"type":"function_call","id":"fc_38c71bd34e58498f98bbc8e47409004a","name":"wait_agent","namespace":"collaboration","arguments":"[[json#74:2]]","call_id":"call_868bd4e9942f49588e1e5d308d3cf997","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e"}}', 23: '{"type":"function_call_output","id":"fco_01a2aef6-16de-7d50-92da-531d73f558ff","call_id":"call_868bd4e9942f49588e1e5d308d3cf997","output":"[[text#75:47]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231693.0223243}}', 24: '{"type":"agent_message","id":"amsg_01a2aef6-16d7-7402-8503-a7daffd9616c","author":"[[text#69:7]]","recipient":"[[text#34:5]]","content":[{"type":"input_text","text":"[[text#76:84]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","create_time":1798231693.031199,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-0cfa-79f2-be3f-52633e36faac:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","window_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0","window_number":0,"context_window_id":"01a2aef6-0cfc-7572-a251-c4f9d8ba25be","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231690562,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      session-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      thread-id: [01a2aef6-0cfa-79f2-be3f-52633e36faac]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,12-13,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-0cfa-79f2-be3f-52633e36faac","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","session_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","thread_id":"01a2aef6-0cfa-79f2-be3f-52633e36faac","x-codex-turn-metadata":{"$piece":"11"},"root_turn_id":"01a2aef6-0d3c-7122-9a43-ddd4884b821e","x-codex-window-id":"01a2aef6-0cfa-79f2-be3f-52633e36faac:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_3b74b58e7fcc4836b25faa8e189e98be\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b682532708d94d44b217d5dd546714d0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b682532708d94d44b217d5dd546714d0\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b682532708d94d44b217d5dd546714d0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_3b74b58e7fcc4836b25faa8e189e98be\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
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
