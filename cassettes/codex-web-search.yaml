begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:48:40Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A search carries the alias too, and gets the pinned model.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - continuation gpt-6-astra / xhigh
    also:
    - side gpt-6-astra / xhigh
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
    uri: http://state.test/01a2aef6-8554-7dd3-adcd-40fa2cf7826b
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
    body: '{"model":"jev-latest","state":{"task":"[[text#34:119]]"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1072, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: '[[text#34:119]]'
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 714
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
      x-codex-window-id: ['01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","agent_name":"[[text#35:5]]","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","window_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","window_number":0,"context_window_id":"01a2aef6-855a-7b31-acf7-a8a4d75b2ad3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231721382,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      session-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      thread-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-turn-metadata":{"$piece":"8"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef6-8554-7dd3-adcd-40fa2cf7826b
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef6-8624-7371-ade8-7f4150324634","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#40:556]]","strict":false,"parameters":"[[json#41:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef6-8624-7371-ade8-7f57de3e79bd","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.5081608,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef6-8624-7371-ade8-7f617b172485","role":"developer","content":[{"type":"input_text","text":"[[text#60:588]]"},{"type":"input_text","text":"[[text#61:4070+96]]"},{"type":"input_text","text":"[[text#62:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.5081627,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef6-8624-7371-ade8-7f7e28d6ad77","role":"developer","content":[{"type":"input_text","text":"[[text#63:18]][[text#17:1100]]\n\n[[text#64:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.5081642,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef6-8624-7371-ade8-7f87145ce2cb","role":"developer","content":[{"type":"input_text","text":"[[text#65:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.5081651,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef6-8624-7371-ade8-7f9cb6aa871c","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#66:24]]</cwd>\n  [[text#67:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.5081663,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef6-8652-7962-8101-9a989a6ef776","role":"user","content":[{"type":"input_text","text":"[[text#34:119]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.554416,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-8554-7dd3-adcd-40fa2cf7826b\",\"thread_id\":\"01a2aef6-8554-7dd3-adcd-40fa2cf7826b\",\"agent_name\":\"[[text#35:5]]\",\"turn_id\":\"01a2aef6-8596-7982-b589-f685923df42a\",\"window_id\":\"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-855a-7b31-acf7-a8a4d75b2ad3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef6-8596-7982-b589-f685923df42a\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231721382,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","agent_name":"[[text#35:5]]","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","window_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","window_number":0,"context_window_id":"01a2aef6-855a-7b31-acf7-a8a4d75b2ad3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231721382,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      session-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      thread-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2190392ab19c4968b7d23fe7c96381fb\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_8a3b26c7dbcd4c598f3524de4a957413\",\"name\":\"exec\",\"input\":\"[[json#68:54]]\",\"call_id\":\"call_b24f644b95ab48f09a5487e828ca5ea2\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2190392ab19c4968b7d23fe7c96381fb\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 245, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aef6-8624-7371-ade8-7f57de3e79bd","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.5081608,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef6-8554-7dd3-adcd-40fa2cf7826b\",\"thread_id\":\"01a2aef6-8554-7dd3-adcd-40fa2cf7826b\",\"agent_name\":\"[[text#35:5]]\",\"turn_id\":\"01a2aef6-8596-7982-b589-f685923df42a\",\"window_id\":\"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef6-855a-7b31-acf7-a8a4d75b2ad3\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef6-8596-7982-b589-f685923df42a\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231721382,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/alpha/search
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-turn-metadata: ['{"session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","reasoning_effort":"auto","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","model":"switchboard","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231721382,"codex_version":"0.177.3"}']
      authorization: ['[removed]']
      content-type: [application/json]
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept: ['*/*']
      accept-encoding: ['zstd,gzip']
    body: '{"id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","model":"switchboard","input":[{"$piece":"12"}],"commands":{"search_query":[{"q":"x"}]},"settings":{"allowed_callers":["direct"],"external_web_access":false},"max_output_tokens":10000}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: side
        evidence: /alpha/search
        conversation: 01a2aef6-8554-7dd3-adcd-40fa2cf7826b
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, x-codex-turn-metadata]
    pieces: {12: '{"type":"message","role":"user","content":[{"type":"input_text","text":"[[text#34:119]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231721.554416,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/alpha/search
    headers:
      x-codex-turn-metadata: ['{"session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","reasoning_effort":"xhigh","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","model":"gpt-6-astra","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231721382,"codex_version":"0.177.3"}']
      authorization: ['[removed]']
      content-type: [application/json]
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept: ['*/*']
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","model":"gpt-6-astra","input":[{"$piece":"12"}],"commands":{"search_query":[{"q":"x"}]},"settings":{"allowed_callers":["direct"],"external_web_access":false},"max_output_tokens":10000}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [application/json]
    body: {string: '{"encrypted_output":"c2NyaXB0ZWQ=","output":"[[text#69:11]]"}'}
    chunks: [61]
    notes:
      id: 2
      delivery: {status: 200}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","agent_name":"[[text#35:5]]","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","window_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","window_number":0,"context_window_id":"01a2aef6-855a-7b31-acf7-a8a4d75b2ad3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231721382,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      session-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      thread-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,13-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-turn-metadata":{"$piece":"8"},"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef6-8554-7dd3-adcd-40fa2cf7826b
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {13: '{"type":"custom_tool_call","id":"ctc_8a3b26c7dbcd4c598f3524de4a957413","call_id":"call_b24f644b95ab48f09a5487e828ca5ea2","name":"exec","input":"[[json#68:54]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a"}}', 14: '{"type":"custom_tool_call_output","id":"ctco_01a2aef6-8c55-7d33-9c07-36a41ed40603","call_id":"call_b24f644b95ab48f09a5487e828ca5ea2","output":[{"type":"input_text","text":"[[text#70:46]]\n"},{"type":"input_text","text":"[[text#69:11]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","create_time":1798231723.0934603}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","agent_name":"[[text#35:5]]","turn_id":"01a2aef6-8596-7982-b589-f685923df42a","window_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","window_number":0,"context_window_id":"01a2aef6-855a-7b31-acf7-a8a4d75b2ad3","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231721382,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      session-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      thread-id: [01a2aef6-8554-7dd3-adcd-40fa2cf7826b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,13-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b:0","session_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","thread_id":"01a2aef6-8554-7dd3-adcd-40fa2cf7826b","root_turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-turn-metadata":{"$piece":"11"},"turn_id":"01a2aef6-8596-7982-b589-f685923df42a","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_8e814ec31ded41b9954ff7d0c8f70a4a\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4600d4f21f71446bb4349dd3e679dc50\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4600d4f21f71446bb4349dd3e679dc50\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4600d4f21f71446bb4349dd3e679dc50\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_8e814ec31ded41b9954ff7d0c8f70a4a\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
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
