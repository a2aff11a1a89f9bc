begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:47:24Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A thread that `exec` began keeps its route when the terminal resumes it.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - follow-up gpt-6-astra / xhigh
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
    uri: http://state.test/01a2aef5-60fb-7242-90a9-dbd50db972a2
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
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1058, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 683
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
      x-codex-window-id: ['01a2aef5-60fb-7242-90a9-dbd50db972a2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","window_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0","window_number":0,"context_window_id":"01a2aef5-60fe-7141-aaf6-c60a1a7d029a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231646579,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      session-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      thread-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-60fb-7242-90a9-dbd50db972a2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","root_turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","x-codex-installation-id":"[removed]","turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","x-codex-window-id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef5-60fb-7242-90a9-dbd50db972a2
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef5-620b-7772-b271-4cb72b2e4e4f","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef5-620b-7772-b271-4cc782f83290","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","create_time":1798231646.7316275,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef5-620b-7772-b271-4cd59057db16","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","create_time":1798231646.7316291,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef5-620b-7772-b271-4ce41cba05cc","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","create_time":1798231646.7316306,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef5-620b-7772-b271-4cf31bccb85e","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","create_time":1798231646.7316318,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef5-620b-7772-b271-4d0ecf08780b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","create_time":1798231646.731633,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef5-623a-7d70-af2c-a46367a61ee7","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","create_time":1798231646.7781758,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"thread_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-6161-78a2-abbb-fa4779d1155f\",\"window_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-60fe-7141-aaf6-c60a1a7d029a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-6161-78a2-abbb-fa4779d1155f\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231646579,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-60fb-7242-90a9-dbd50db972a2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","window_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0","window_number":0,"context_window_id":"01a2aef5-60fe-7141-aaf6-c60a1a7d029a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231646579,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      session-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      thread-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-60fb-7242-90a9-dbd50db972a2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","root_turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","x-codex-installation-id":"[removed]","turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","x-codex-turn-metadata":{"$piece":"11"},"session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","x-codex-window-id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_723cc44bc3ee4ba1a5a17bcb0a297820\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_48951ed74765412a8226930ab087ab09\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_48951ed74765412a8226930ab087ab09\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_48951ed74765412a8226930ab087ab09\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_723cc44bc3ee4ba1a5a17bcb0a297820\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aef5-620b-7772-b271-4cc782f83290","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","create_time":1798231646.7316275,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"thread_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-6161-78a2-abbb-fa4779d1155f\",\"window_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-60fe-7141-aaf6-c60a1a7d029a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-6161-78a2-abbb-fa4779d1155f\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231646579,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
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
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#23:21174+230]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#23:21174+230]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: PUT
    uri: http://state.test/01a2aef5-60fb-7242-90a9-dbd50db972a2
    headers: {}
    body: '{"version":1,"tool":"codex","conversationId":"01a2aef5-60fb-7242-90a9-dbd50db972a2","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"manual":false,"lastDecision":{"conversationId":"01a2aef5-60fb-7242-90a9-dbd50db972a2","turnId":"01a2aef5-6161-78a2-abbb-fa4779d1155f","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:47:27.852Z","turnDetection":"native","classifierMs":685.9},"history":[{"conversationId":"01a2aef5-60fb-7242-90a9-dbd50db972a2","turnId":"01a2aef5-6161-78a2-abbb-fa4779d1155f","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:47:27.852Z","turnDetection":"native","classifierMs":685.9}],"routeDecision":{"conversationId":"01a2aef5-60fb-7242-90a9-dbd50db972a2","turnId":"01a2aef5-6161-78a2-abbb-fa4779d1155f","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2026-12-25T20:47:27.852Z","turnDetection":"native","classifierMs":685.9}}'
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
      originator: [codex_exec]
      x-codex-window-id: ['01a2aef5-60fb-7242-90a9-dbd50db972a2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","window_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0","window_number":0,"context_window_id":"01a2aef5-60fe-7141-aaf6-c60a1a7d029a","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231653514,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      session-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      thread-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"1-7,12-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-60fb-7242-90a9-dbd50db972a2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","root_turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","x-codex-window-id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0","x-codex-turn-metadata":{"$piece":"15"},"x-codex-installation-id":"[removed]","session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      arrived: 2
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2aef5-60fb-7242-90a9-dbd50db972a2
        action: follow
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {12: '{"type":"message","id":"msg_48951ed74765412a8226930ab087ab09","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-6161-78a2-abbb-fa4779d1155f","content_item_kinds":["unknown"]}}', 13: '{"type":"message","id":"msg_01a2aef5-7cc4-77c0-896a-21acaf765df1","role":"developer","content":[{"type":"input_text","text":"[[text#67:65]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","create_time":1798231653.5724652,"content_item_kinds":["tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 14: '{"type":"message","id":"msg_01a2aef5-7d07-7133-89b5-f3b39ac2ea63","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","create_time":1798231653.6397295,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 15: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"thread_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-7c4b-77a2-8b8e-085e6689f941\",\"window_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-60fe-7141-aaf6-c60a1a7d029a\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aef5-7c4b-77a2-8b8e-085e6689f941\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231653514,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","thread_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","window_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0","window_number":0,"context_window_id":"01a2aef5-7dbf-70d2-a4cd-94435762520a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231653859,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2]
      session-id: [01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2]
      thread-id: [01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"16-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#68:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"23"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","session_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","thread_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","x-codex-window-id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0","turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456"}}'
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
    pieces: {16: '{"type":"additional_tools","id":"at_01a2aef5-7def-7fe1-95f1-12951b90ab85","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#69:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 17: '{"type":"message","id":"msg_01a2aef5-7def-7fe1-95f1-12a2d7edd813","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","create_time":1798231653.8713574,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2aef5-7def-7fe1-95f1-12bfa5941101","role":"developer","content":[{"type":"input_text","text":"[[text#70:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","create_time":1798231653.871359,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"message","id":"msg_01a2aef5-7def-7fe1-95f1-12cb03aca1b2","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","create_time":1798231653.8713603,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 20: '{"type":"message","id":"msg_01a2aef5-7def-7fe1-95f1-12d9388ebb44","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","create_time":1798231653.8713613,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 21: '{"type":"message","id":"msg_01a2aef5-7def-7fe1-95f1-12e8d5f6ab8b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","create_time":1798231653.8713624,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '{"type":"message","id":"msg_01a2aef5-7def-7fe1-95f1-130633a6b7cb","role":"user","content":[{"type":"input_text","text":"[[text#72:466]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","create_time":1798231653.871572,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2\",\"thread_id\":\"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456\",\"window_id\":\"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-7dbf-70d2-a4cd-94435762520a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231653859,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex_exec]
      x-codex-window-id: ['01a2aef5-60fb-7242-90a9-dbd50db972a2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","window_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0","window_number":0,"context_window_id":"01a2aef5-60fe-7141-aaf6-c60a1a7d029a","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231653514,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      session-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      thread-id: [01a2aef5-60fb-7242-90a9-dbd50db972a2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,12-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-60fb-7242-90a9-dbd50db972a2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2","turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","root_turn_id":"01a2aef5-7c4b-77a2-8b8e-085e6689f941","x-codex-window-id":"01a2aef5-60fb-7242-90a9-dbd50db972a2:0","x-codex-turn-metadata":{"$piece":"24"},"x-codex-installation-id":"[removed]","session_id":"01a2aef5-60fb-7242-90a9-dbd50db972a2"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_6a37a5e12fc64bc0bb4b9e105b2dbbc5\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_8cfb80413f31412eb235bba97c42cca0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_8cfb80413f31412eb235bba97c42cca0\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_8cfb80413f31412eb235bba97c42cca0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_6a37a5e12fc64bc0bb4b9e105b2dbbc5\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"thread_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-7c4b-77a2-8b8e-085e6689f941\",\"window_id\":\"01a2aef5-60fb-7242-90a9-dbd50db972a2:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-60fe-7141-aaf6-c60a1a7d029a\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aef5-7c4b-77a2-8b8e-085e6689f941\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231653514,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","thread_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","window_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0","window_number":0,"context_window_id":"01a2aef5-7dbf-70d2-a4cd-94435762520a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231653859,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2]
      session-id: [01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2]
      thread-id: [01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"16-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#68:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"25"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456","session_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","thread_id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2","x-codex-window-id":"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0","turn_id":"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_ad86449fdd46431da6ef8eaa6dd6d1e3\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_79b6ceba89d64319ac9dbb814f6b95be\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_79b6ceba89d64319ac9dbb814f6b95be\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_79b6ceba89d64319ac9dbb814f6b95be\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_ad86449fdd46431da6ef8eaa6dd6d1e3\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2\",\"thread_id\":\"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456\",\"window_id\":\"01a2aef5-7dbe-7da3-9bb3-3f4ce90352e2:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-7dbf-70d2-a4cd-94435762520a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-7dd1-7ec3-8fcd-1612a23b6456\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231653859,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 367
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
