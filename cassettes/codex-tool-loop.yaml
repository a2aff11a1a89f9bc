begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:48:16Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Tool results keep the route.
  expect:
    routes:
    - first gpt-6-luna / low
    - continuation gpt-6-luna / low
    - continuation gpt-6-luna / low
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef6-2be2-7d32-a03b-7c81d91f0d43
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
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @think @shell echo one @shell echo two"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1066, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @think @shell echo one @shell echo two
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 1253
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
      verdict: {tier: routine, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","window_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","window_number":0,"context_window_id":"01a2aef6-2be3-7212-9304-f6c543e819ca","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231698528,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      session-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      thread-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef6-2be2-7d32-a03b-7c81d91f0d43
        action: start
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef6-2d38-7ab2-bbcb-f167003dd347","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef6-2d38-7ab2-bbcb-f176badd46aa","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231698.7448587,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef6-2d38-7ab2-bbcb-f1834c7d41ed","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231698.7448604,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef6-2d38-7ab2-bbcb-f19258534317","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231698.7448618,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef6-2d38-7ab2-bbcb-f1ab89ba6936","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231698.7448628,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef6-2d38-7ab2-bbcb-f1bba2597ed5","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231698.744864,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef6-2d76-77f2-8201-29070a2d8740","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @think @shell echo one @shell echo two"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231698.8066065,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-2be2-7d32-a03b-7c81d91f0d43\",\"thread_id\":\"01a2aef6-2be2-7d32-a03b-7c81d91f0d43\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef6-2c57-7912-a64d-98dd293cce57\",\"window_id\":\"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-2be3-7212-9304-f6c543e819ca\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef6-2c57-7912-a64d-98dd293cce57\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231698528,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","window_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","window_number":0,"context_window_id":"01a2aef6-2be3-7212-9304-f6c543e819ca","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231698528,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      session-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      thread-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","x-codex-turn-metadata":{"$piece":"9"},"session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7b6319c52d5a4b57b5cee49f0accdae1\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_1c03e538da464f47a76c7c936f634f3d\",\"summary\":[],\"encrypted_content\":\"[[text#67:12]]\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_4e8c1e9ba0d44445b8acf86c8dd15802\",\"name\":\"exec\",\"input\":\"[[json#68:55]]\",\"call_id\":\"call_332adcb3244d469da782d46188aff6aa\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7b6319c52d5a4b57b5cee49f0accdae1\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 198, 245, 297]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-2be2-7d32-a03b-7c81d91f0d43\",\"thread_id\":\"01a2aef6-2be2-7d32-a03b-7c81d91f0d43\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef6-2c57-7912-a64d-98dd293cce57\",\"window_id\":\"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-2be3-7212-9304-f6c543e819ca\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef6-2c57-7912-a64d-98dd293cce57\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231698528,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","window_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","window_number":0,"context_window_id":"01a2aef6-2be3-7212-9304-f6c543e819ca","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231698528,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      session-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      thread-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,10-12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef6-2be2-7d32-a03b-7c81d91f0d43
        action: keep
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {10: '{"type":"reasoning","id":"rs_1c03e538da464f47a76c7c936f634f3d","summary":[],"content":null,"encrypted_content":"[[text#67:12]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57"}}', 11: '{"type":"custom_tool_call","id":"ctc_4e8c1e9ba0d44445b8acf86c8dd15802","call_id":"call_332adcb3244d469da782d46188aff6aa","name":"exec","input":"[[json#68:55]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57"}}', 12: '{"type":"custom_tool_call_output","id":"ctco_01a2aef6-3704-7c32-acc8-309a4983a333","call_id":"call_332adcb3244d469da782d46188aff6aa","output":[{"type":"input_text","text":"[[text#69:46]]\n"},{"type":"input_text","text":"[[text#70:109]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231701.2523491}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","window_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","window_number":0,"context_window_id":"01a2aef6-2be3-7212-9304-f6c543e819ca","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231698528,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      session-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      thread-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7,10-12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","x-codex-turn-metadata":{"$piece":"9"},"x-codex-installation-id":"[removed]","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_ba4f92ce4b3c4ca4b75e0d0026951495\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_d41a6df221124af68d4ec5d73a77cf6c\",\"summary\":[],\"encrypted_content\":\"[[text#67:12]]\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_b81837464e5b49cb86845bf6b0000d43\",\"name\":\"exec\",\"input\":\"[[json#71:55]]\",\"call_id\":\"call_a7972111066a4a6aacef68d5f81a06e1\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_ba4f92ce4b3c4ca4b75e0d0026951495\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 198, 245, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","window_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","window_number":0,"context_window_id":"01a2aef6-2be3-7212-9304-f6c543e819ca","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231698528,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      session-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      thread-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,10-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","x-codex-turn-metadata":{"$piece":"8"},"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","x-codex-installation-id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","x-codex-window-id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef6-2be2-7d32-a03b-7c81d91f0d43
        action: keep
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {13: '{"type":"reasoning","id":"rs_d41a6df221124af68d4ec5d73a77cf6c","summary":[],"content":null,"encrypted_content":"[[text#67:12]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57"}}', 14: '{"type":"custom_tool_call","id":"ctc_b81837464e5b49cb86845bf6b0000d43","call_id":"call_a7972111066a4a6aacef68d5f81a06e1","name":"exec","input":"[[json#71:55]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57"}}', 15: '{"type":"custom_tool_call_output","id":"ctco_01a2aef6-38d8-74f2-99eb-8596461539bb","call_id":"call_a7972111066a4a6aacef68d5f81a06e1","output":[{"type":"input_text","text":"[[text#72:46]]\n"},{"type":"input_text","text":"[[text#73:109]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","create_time":1798231701.7205315}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","agent_name":"[[text#34:5]]","turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","window_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0","window_number":0,"context_window_id":"01a2aef6-2be3-7212-9304-f6c543e819ca","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231698528,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      session-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      thread-id: [01a2aef6-2be2-7d32-a03b-7c81d91f0d43]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7,10-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","x-codex-turn-metadata":{"$piece":"9"},"turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","x-codex-installation-id":"[removed]","session_id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43","root_turn_id":"01a2aef6-2c57-7912-a64d-98dd293cce57","x-codex-window-id":"01a2aef6-2be2-7d32-a03b-7c81d91f0d43:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_3cfe86307f944408b99c69de8f7dc09c\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_e0c33157e33242d8a86bafd7eae5754a\",\"summary\":[],\"encrypted_content\":\"[[text#67:12]]\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_a52157a991774b2fb406e9d3ce5b8128\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_a52157a991774b2fb406e9d3ce5b8128\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_a52157a991774b2fb406e9d3ce5b8128\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_3cfe86307f944408b99c69de8f7dc09c\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 198, 204, 154, 249, 297]
    notes:
      id: 3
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
