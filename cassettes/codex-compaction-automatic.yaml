begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:45:57Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Compaction that comes before a prompt, under that prompt's turn id, does not use the turn up.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - follow-up gpt-6-astra / xhigh
    also:
    - compaction gpt-6-astra / xhigh
    classifierCalls: 2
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
    uri: http://state.test/01a2aef4-0d23-7842-aeed-eec03ebe9b58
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
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh @tokens:260000"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @tokens:260000
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 1226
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
      x-codex-window-id: ['01a2aef4-0d23-7842-aeed-eec03ebe9b58:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","window_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","window_number":0,"context_window_id":"01a2aef4-0d24-7a32-93e6-b02d871e7a79","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231559516,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      session-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      thread-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","root_turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef4-0d23-7842-aeed-eec03ebe9b58
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef4-0dea-7413-91ad-6036c019ed59","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef4-0dea-7413-91ad-604dfa65be42","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","create_time":1798231559.658692,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef4-0dea-7413-91ad-6059ab16c628","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","create_time":1798231559.6586936,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef4-0dea-7413-91ad-6060a2b9419c","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","create_time":1798231559.658695,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef4-0dea-7413-91ad-6075eec38176","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","create_time":1798231559.658696,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef4-0dea-7413-91ad-608caec399fb","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","create_time":1798231559.6586971,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef4-0e03-7931-8310-98ad5c93dcae","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @tokens:260000"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","create_time":1798231559.6834598,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"thread_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-0d58-71c2-bbc1-441a0e867ac9\",\"window_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-0d24-7a32-93e6-b02d871e7a79\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-0d58-71c2-bbc1-441a0e867ac9\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231559516,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-0d23-7842-aeed-eec03ebe9b58:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","window_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","window_number":0,"context_window_id":"01a2aef4-0d24-7a32-93e6-b02d871e7a79","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231559516,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      session-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      thread-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"11"},"session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","root_turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b82f976ba9334f2cb06cdb5a03d092a5\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f87fc032fce64d8c850109406e92f64e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f87fc032fce64d8c850109406e92f64e\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f87fc032fce64d8c850109406e92f64e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b82f976ba9334f2cb06cdb5a03d092a5\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":260000,\"output_tokens\":5,\"total_tokens\":260005,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 260000, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aef4-0dea-7413-91ad-604dfa65be42","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","create_time":1798231559.658692,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"thread_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-0d58-71c2-bbc1-441a0e867ac9\",\"window_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-0d24-7a32-93e6-b02d871e7a79\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-0d58-71c2-bbc1-441a0e867ac9\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231559516,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://session.test/stopped
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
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
    method: PUT
    uri: http://state.test/01a2aef4-0d23-7842-aeed-eec03ebe9b58
    headers: {}
    body: '{"version":1,"tool":"codex","conversationId":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"manual":false,"lastDecision":{"conversationId":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","turnId":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:46:01.367Z","turnDetection":"native","classifierMs":1228.5},"history":[{"conversationId":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","turnId":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:46:01.367Z","turnDetection":"native","classifierMs":1228.5}],"routeDecision":{"conversationId":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","turnId":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:46:01.367Z","turnDetection":"native","classifierMs":1228.5}}'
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
      x-codex-window-id: ['01a2aef4-0d23-7842-aeed-eec03ebe9b58:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","window_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","window_number":0,"context_window_id":"01a2aef4-0d24-7a32-93e6-b02d871e7a79","request_kind":"compaction","history_initialization":"cold_resume","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231565002,"analytics_enabled":false,"compaction":{"trigger":"auto","reason":"context_limit","implementation":"responses_compaction_v2","phase":"pre_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      session-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      thread-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","x-codex-turn-metadata":{"$piece":"14"},"x-codex-window-id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: compaction
        evidence: compaction
        conversation: 01a2aef4-0d23-7842-aeed-eec03ebe9b58
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input]
    pieces: {12: '{"type":"message","id":"msg_f87fc032fce64d8c850109406e92f64e","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-0d58-71c2-bbc1-441a0e867ac9","content_item_kinds":["unknown"]}}', 13: '{"type":"compaction_trigger"}', 14: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"thread_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-2292-7a51-a2d1-0d054118bdf1\",\"window_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-0d24-7a32-93e6-b02d871e7a79\",\"request_kind\":\"compaction\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aef4-2292-7a51-a2d1-0d054118bdf1\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231565002,\"analytics_enabled\":false,\"compaction\":{\"trigger\":\"auto\",\"reason\":\"context_limit\",\"implementation\":\"responses_compaction_v2\",\"phase\":\"pre_turn\",\"strategy\":\"memento\"}}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-0d23-7842-aeed-eec03ebe9b58:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","window_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","window_number":0,"context_window_id":"01a2aef4-0d24-7a32-93e6-b02d871e7a79","request_kind":"compaction","history_initialization":"cold_resume","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231565002,"analytics_enabled":false,"compaction":{"trigger":"auto","reason":"context_limit","implementation":"responses_compaction_v2","phase":"pre_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      session-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      thread-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","x-codex-turn-metadata":{"$piece":"14"},"x-codex-window-id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:0","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a50fc9621fb147d69eb0ce68ba586cc8\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"compaction\",\"id\":\"cmp_40750d1d0c3d4efcab07952a91ac1668\",\"encrypted_content\":\"[[text#67:12]]\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a50fc9621fb147d69eb0ce68ba586cc8\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 187, 298]
    notes:
      id: 1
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
      x-codex-window-id: ['01a2aef4-0d23-7842-aeed-eec03ebe9b58:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","window_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:1","window_number":1,"context_window_id":"01a2aef4-2934-71c2-8538-a760b72f49aa","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231565002,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      session-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      thread-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"15-20,7,21-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","x-codex-installation-id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","x-codex-turn-metadata":{"$piece":"23"},"x-codex-window-id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:1","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2aef4-0d23-7842-aeed-eec03ebe9b58
        action: follow
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {15: '{"type":"additional_tools","id":"at_01a2aef4-2934-71c2-8538-a7735c995c85","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 16: '{"type":"message","id":"msg_01a2aef4-2934-71c2-8538-a78ca1e51f04","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 17: '{"type":"message","id":"msg_01a2aef4-2934-71c2-8538-a79e1a2dd55b","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 18: '{"type":"message","id":"msg_01a2aef4-2934-71c2-8538-a7ac59bb26d1","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 19: '{"type":"message","id":"msg_01a2aef4-2934-71c2-8538-a7bea71475dc","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 20: '{"type":"message","id":"msg_01a2aef4-2934-71c2-8538-a7c9755a9096","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 21: '{"type":"compaction","id":"cmp_40750d1d0c3d4efcab07952a91ac1668","encrypted_content":"[[text#67:12]]"}', 22: '{"type":"message","id":"msg_01a2aef4-2985-78e3-88d4-a9e92d3e3af5","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","create_time":1798231566.7259967,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"thread_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-2292-7a51-a2d1-0d054118bdf1\",\"window_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58:1\",\"window_number\":1,\"context_window_id\":\"01a2aef4-2934-71c2-8538-a760b72f49aa\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aef4-2292-7a51-a2d1-0d054118bdf1\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231565002,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-0d23-7842-aeed-eec03ebe9b58:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","window_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:1","window_number":1,"context_window_id":"01a2aef4-2934-71c2-8538-a760b72f49aa","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231565002,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      session-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      thread-id: [01a2aef4-0d23-7842-aeed-eec03ebe9b58]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"15,24,17-20,7,10,21-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","x-codex-installation-id":"[removed]","session_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58","root_turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","x-codex-turn-metadata":{"$piece":"25"},"x-codex-window-id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58:1","thread_id":"01a2aef4-0d23-7842-aeed-eec03ebe9b58"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_8ad875d16749443293491fcfc8680faf\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_6a19f7f05e864201a15e5a46f052316a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_6a19f7f05e864201a15e5a46f052316a\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_6a19f7f05e864201a15e5a46f052316a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_8ad875d16749443293491fcfc8680faf\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {24: '{"type":"message","id":"msg_01a2aef4-2934-71c2-8538-a78ca1e51f04","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-2292-7a51-a2d1-0d054118bdf1","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"thread_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-2292-7a51-a2d1-0d054118bdf1\",\"window_id\":\"01a2aef4-0d23-7842-aeed-eec03ebe9b58:1\",\"window_number\":1,\"context_window_id\":\"01a2aef4-2934-71c2-8538-a760b72f49aa\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aef4-2292-7a51-a2d1-0d054118bdf1\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231565002,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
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
      id: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 512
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
      id: 2
      verdict: {tier: routine, reason: pinned}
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
