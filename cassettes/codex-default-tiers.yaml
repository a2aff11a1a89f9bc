begin: cassette
version: 1
metadata:
  format: 2
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2026-12-30T03:46:37Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: With no settings, each tier gets its pair, no paid credits are spent, and doubt gets the plain CLI's pair.
  expect:
    routes:
    - first gpt-6-luna / high
    - first gpt-6.2-sol / medium
    - first gpt-6.2-sol / max
    - first gpt-6.3-astra / xhigh
    - first gpt-6.3-astra / low
    classifierCalls: 5
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2c50e-9e80-7963-b1f0-d63bde72e583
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
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 148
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
      verdict:
        tier: routine
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-9e80-7963-b1f0-d63bde72e583:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","thread_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","window_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583:0","window_number":0,"context_window_id":"01a2c50e-9e81-73c1-bf3e-3ba4e9803585","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602399432,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-9e80-7963-b1f0-d63bde72e583]
      session-id: [01a2c50e-9e80-7963-b1f0-d63bde72e583]
      thread-id: [01a2c50e-9e80-7963-b1f0-d63bde72e583]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-9e80-7963-b1f0-d63bde72e583","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","session_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","x-codex-window-id":"01a2c50e-9e80-7963-b1f0-d63bde72e583:0","root_turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","x-codex-turn-metadata":{"$piece":"8"},"thread_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2c50e-9e80-7963-b1f0-d63bde72e583
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2c50e-9f3f-7140-828d-c19989b9267b","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2c50e-9f3f-7140-828d-c1ac067ddeac","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","create_time":1798602399.55111,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2c50e-9f3f-7140-828d-c1ba9ff91d37","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","create_time":1798602399.5511117,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2c50e-9f3f-7140-828d-c1c0494bef76","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","create_time":1798602399.551113,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2c50e-9f3f-7140-828d-c1d4c99ec1f0","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","create_time":1798602399.5511138,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2c50e-9f3f-7140-828d-c1e59de2c456","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","create_time":1798602399.5511148,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2c50e-9f60-70f1-bca7-201fe275b982","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","create_time":1798602399.5846877,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-9e80-7963-b1f0-d63bde72e583\",\"thread_id\":\"01a2c50e-9e80-7963-b1f0-d63bde72e583\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5\",\"window_id\":\"01a2c50e-9e80-7963-b1f0-d63bde72e583:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-9e81-73c1-bf3e-3ba4e9803585\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602399432,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-9e80-7963-b1f0-d63bde72e583:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","thread_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","window_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583:0","window_number":0,"context_window_id":"01a2c50e-9e81-73c1-bf3e-3ba4e9803585","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602399432,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-9e80-7963-b1f0-d63bde72e583]
      session-id: [01a2c50e-9e80-7963-b1f0-d63bde72e583]
      thread-id: [01a2c50e-9e80-7963-b1f0-d63bde72e583]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-9e80-7963-b1f0-d63bde72e583","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","session_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","x-codex-window-id":"01a2c50e-9e80-7963-b1f0-d63bde72e583:0","root_turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","x-codex-turn-metadata":{"$piece":"11"},"thread_id":"01a2c50e-9e80-7963-b1f0-d63bde72e583","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_47732c4cf52940be8542edaf193d0a1f\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_fde4fb32878948958c6be5e366d9a6b3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_fde4fb32878948958c6be5e366d9a6b3\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_fde4fb32878948958c6be5e366d9a6b3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_47732c4cf52940be8542edaf193d0a1f\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2c50e-9f3f-7140-828d-c19989b9267b","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2c50e-9f3f-7140-828d-c1ac067ddeac","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5","create_time":1798602399.55111,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-9e80-7963-b1f0-d63bde72e583\",\"thread_id\":\"01a2c50e-9e80-7963-b1f0-d63bde72e583\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5\",\"window_id\":\"01a2c50e-9e80-7963-b1f0-d63bde72e583:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-9e81-73c1-bf3e-3ba4e9803585\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-9ebe-7df1-9099-fe413fb5b3c5\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602399432,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2c50e-a500-7c03-a843-b7f3afdf8b8c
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
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 183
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
      verdict:
        tier: standard
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","thread_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","window_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0","window_number":0,"context_window_id":"01a2c50e-a501-7552-916d-08008c53c00e","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602401085,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-a500-7c03-a843-b7f3afdf8b8c]
      session-id: [01a2c50e-a500-7c03-a843-b7f3afdf8b8c]
      thread-id: [01a2c50e-a500-7c03-a843-b7f3afdf8b8c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0","root_turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","thread_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","x-codex-turn-metadata":{"$piece":"19"},"x-codex-installation-id":"[removed]","session_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2c50e-a500-7c03-a843-b7f3afdf8b8c
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {12: '{"type":"additional_tools","id":"at_01a2c50e-a569-7663-b1f4-a625c6d233db","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2c50e-a569-7663-b1f4-a63c152efbb3","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","create_time":1798602401.1292787,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2c50e-a569-7663-b1f4-a64015f8f9af","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","create_time":1798602401.1292803,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2c50e-a569-7663-b1f4-a65e4933221b","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","create_time":1798602401.1292815,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2c50e-a569-7663-b1f4-a66eb047a8c4","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","create_time":1798602401.1292825,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2c50e-a569-7663-b1f4-a6770742a8e0","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","create_time":1798602401.1292837,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2c50e-a572-7d00-b914-45996bc95821","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","create_time":1798602401.13868,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-a500-7c03-a843-b7f3afdf8b8c\",\"thread_id\":\"01a2c50e-a500-7c03-a843-b7f3afdf8b8c\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-a538-7053-920a-7b77e2db75ef\",\"window_id\":\"01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-a501-7552-916d-08008c53c00e\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-a538-7053-920a-7b77e2db75ef\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602401085,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","thread_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","window_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0","window_number":0,"context_window_id":"01a2c50e-a501-7552-916d-08008c53c00e","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602401085,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-a500-7c03-a843-b7f3afdf8b8c]
      session-id: [01a2c50e-a500-7c03-a843-b7f3afdf8b8c]
      thread-id: [01a2c50e-a500-7c03-a843-b7f3afdf8b8c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0","root_turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef","thread_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","x-codex-turn-metadata":{"$piece":"21"},"x-codex-installation-id":"[removed]","session_id":"01a2c50e-a500-7c03-a843-b7f3afdf8b8c","turn_id":"01a2c50e-a538-7053-920a-7b77e2db75ef"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7ba0e1ef387c46b6b7b529dbf1697500\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_bef6284e6ca5414da80bf6e41b178a15\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_bef6284e6ca5414da80bf6e41b178a15\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_bef6284e6ca5414da80bf6e41b178a15\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7ba0e1ef387c46b6b7b529dbf1697500\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-a500-7c03-a843-b7f3afdf8b8c\",\"thread_id\":\"01a2c50e-a500-7c03-a843-b7f3afdf8b8c\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-a538-7053-920a-7b77e2db75ef\",\"window_id\":\"01a2c50e-a500-7c03-a843-b7f3afdf8b8c:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-a501-7552-916d-08008c53c00e\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-a538-7053-920a-7b77e2db75ef\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602401085,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2c50e-add8-7582-a3b1-9130773378a7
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
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 129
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
      verdict:
        tier: complex
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-add8-7582-a3b1-9130773378a7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-add8-7582-a3b1-9130773378a7","thread_id":"01a2c50e-add8-7582-a3b1-9130773378a7","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","window_id":"01a2c50e-add8-7582-a3b1-9130773378a7:0","window_number":0,"context_window_id":"01a2c50e-add9-7143-b5ef-ef6a87d6e025","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602403359,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-add8-7582-a3b1-9130773378a7]
      session-id: [01a2c50e-add8-7582-a3b1-9130773378a7]
      thread-id: [01a2c50e-add8-7582-a3b1-9130773378a7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"22-28"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-add8-7582-a3b1-9130773378a7","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c50e-add8-7582-a3b1-9130773378a7:0","thread_id":"01a2c50e-add8-7582-a3b1-9130773378a7","session_id":"01a2c50e-add8-7582-a3b1-9130773378a7","x-codex-turn-metadata":{"$piece":"29"},"x-codex-installation-id":"[removed]","turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","root_turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2c50e-add8-7582-a3b1-9130773378a7
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {22: '{"type":"additional_tools","id":"at_01a2c50e-ae5a-7631-97c1-e659f78d26e2","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 23: '{"type":"message","id":"msg_01a2c50e-ae5a-7631-97c1-e66b54dc407b","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","create_time":1798602403.4184835,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 24: '{"type":"message","id":"msg_01a2c50e-ae5a-7631-97c1-e67f9031d3ce","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","create_time":1798602403.418485,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 25: '{"type":"message","id":"msg_01a2c50e-ae5a-7631-97c1-e68d9461c998","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","create_time":1798602403.418486,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 26: '{"type":"message","id":"msg_01a2c50e-ae5a-7631-97c1-e6931f0c9904","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","create_time":1798602403.418487,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 27: '{"type":"message","id":"msg_01a2c50e-ae5a-7631-97c1-e6a577b672be","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","create_time":1798602403.4184883,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 28: '{"type":"message","id":"msg_01a2c50e-ae6a-74d2-8a17-c1a0e928c3b0","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","create_time":1798602403.4343052,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-add8-7582-a3b1-9130773378a7\",\"thread_id\":\"01a2c50e-add8-7582-a3b1-9130773378a7\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-ae14-7773-87c1-c4ab9c65ff73\",\"window_id\":\"01a2c50e-add8-7582-a3b1-9130773378a7:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-add9-7143-b5ef-ef6a87d6e025\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-ae14-7773-87c1-c4ab9c65ff73\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602403359,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-add8-7582-a3b1-9130773378a7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-add8-7582-a3b1-9130773378a7","thread_id":"01a2c50e-add8-7582-a3b1-9130773378a7","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","window_id":"01a2c50e-add8-7582-a3b1-9130773378a7:0","window_number":0,"context_window_id":"01a2c50e-add9-7143-b5ef-ef6a87d6e025","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602403359,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-add8-7582-a3b1-9130773378a7]
      session-id: [01a2c50e-add8-7582-a3b1-9130773378a7]
      thread-id: [01a2c50e-add8-7582-a3b1-9130773378a7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"22-28,30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-add8-7582-a3b1-9130773378a7","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c50e-add8-7582-a3b1-9130773378a7:0","thread_id":"01a2c50e-add8-7582-a3b1-9130773378a7","session_id":"01a2c50e-add8-7582-a3b1-9130773378a7","x-codex-turn-metadata":{"$piece":"31"},"x-codex-installation-id":"[removed]","turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73","root_turn_id":"01a2c50e-ae14-7773-87c1-c4ab9c65ff73"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_ef8e5d19b44949858bac9ae1dd927cd7\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_7c7375645a334559afce42edff37a47b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_7c7375645a334559afce42edff37a47b\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_7c7375645a334559afce42edff37a47b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_ef8e5d19b44949858bac9ae1dd927cd7\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {30: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-add8-7582-a3b1-9130773378a7\",\"thread_id\":\"01a2c50e-add8-7582-a3b1-9130773378a7\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-ae14-7773-87c1-c4ab9c65ff73\",\"window_id\":\"01a2c50e-add8-7582-a3b1-9130773378a7:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-add9-7143-b5ef-ef6a87d6e025\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-ae14-7773-87c1-c4ab9c65ff73\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602403359,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2c50e-b7d0-7393-a473-8af7e7e71ba7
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
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1063, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 329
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
      verdict:
        tier: demanding
        reason: uncertain
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","thread_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","window_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0","window_number":0,"context_window_id":"01a2c50e-b7d1-7c90-93c0-9392319b0d32","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602405903,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-b7d0-7393-a473-8af7e7e71ba7]
      session-id: [01a2c50e-b7d0-7393-a473-8af7e7e71ba7]
      thread-id: [01a2c50e-b7d0-7393-a473-8af7e7e71ba7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"32-38"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"39"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0","session_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","root_turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","thread_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2c50e-b7d0-7393-a473-8af7e7e71ba7
        action: start
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {32: '{"type":"additional_tools","id":"at_01a2c50e-b85e-7e10-9efa-a63c3d52869f","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 33: '{"type":"message","id":"msg_01a2c50e-b85e-7e10-9efa-a645879a430e","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602405.9821439,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 34: '{"type":"message","id":"msg_01a2c50e-b85e-7e10-9efa-a651d10e1327","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602405.9821455,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 35: '{"type":"message","id":"msg_01a2c50e-b85e-7e10-9efa-a66dcabf272c","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602405.9821467,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 36: '{"type":"message","id":"msg_01a2c50e-b85e-7e10-9efa-a678a900a8e2","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602405.9821477,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 37: '{"type":"message","id":"msg_01a2c50e-b85e-7e10-9efa-a68654f1bc9f","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602405.9821486,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 38: '{"type":"message","id":"msg_01a2c50e-b885-7c01-8716-8aa5ae16f01b","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602406.0219376,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 39: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-b7d0-7393-a473-8af7e7e71ba7\",\"thread_id\":\"01a2c50e-b7d0-7393-a473-8af7e7e71ba7\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-b80d-7281-96e0-9beb154ca2f9\",\"window_id\":\"01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-b7d1-7c90-93c0-9392319b0d32\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-b80d-7281-96e0-9beb154ca2f9\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602405903,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","thread_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","window_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0","window_number":0,"context_window_id":"01a2c50e-b7d1-7c90-93c0-9392319b0d32","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602405903,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-b7d0-7393-a473-8af7e7e71ba7]
      session-id: [01a2c50e-b7d0-7393-a473-8af7e7e71ba7]
      thread-id: [01a2c50e-b7d0-7393-a473-8af7e7e71ba7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"32,40,34,41,36-38,42"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"43"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0","session_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7","turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","root_turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","thread_id":"01a2c50e-b7d0-7393-a473-8af7e7e71ba7"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e126026adc8e443dace252880fbd6151\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b5f8e2f6075c46ed9b60cd121338a372\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b5f8e2f6075c46ed9b60cd121338a372\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b5f8e2f6075c46ed9b60cd121338a372\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e126026adc8e443dace252880fbd6151\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {40: '{"type":"message","id":"msg_01a2c50e-b85e-7e10-9efa-a645879a430e","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602405.9821439,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 41: '{"type":"message","id":"msg_01a2c50e-b85e-7e10-9efa-a66dcabf272c","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#8:861]]\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-b80d-7281-96e0-9beb154ca2f9","create_time":1798602405.9821467,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 42: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 43: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-b7d0-7393-a473-8af7e7e71ba7\",\"thread_id\":\"01a2c50e-b7d0-7393-a473-8af7e7e71ba7\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-b80d-7281-96e0-9beb154ca2f9\",\"window_id\":\"01a2c50e-b7d0-7393-a473-8af7e7e71ba7:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-b7d1-7c90-93c0-9392319b0d32\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-b80d-7281-96e0-9beb154ca2f9\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602405903,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2c50e-c2c2-78f2-8845-9bfdf264f390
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
    body: '{"model":"jev-latest","state":{"task":"Hello. @vague"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1046, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Hello. @vague
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 224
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
      verdict:
        tier: standard
        reason: uncertain
        adjustments: [insufficient-context]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-c2c2-78f2-8845-9bfdf264f390:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","thread_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","window_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390:0","window_number":0,"context_window_id":"01a2c50e-c2c2-78f2-8845-9c266205f155","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602408688,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-c2c2-78f2-8845-9bfdf264f390]
      session-id: [01a2c50e-c2c2-78f2-8845-9bfdf264f390]
      thread-id: [01a2c50e-c2c2-78f2-8845-9bfdf264f390]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"44-50"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","x-codex-turn-metadata":{"$piece":"51"},"session_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","thread_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","x-codex-window-id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390:0","root_turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2c50e-c2c2-78f2-8845-9bfdf264f390
        action: start
        model: gpt-6.3-astra
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {44: '{"type":"additional_tools","id":"at_01a2c50e-c317-7730-88b2-f774895aab62","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 45: '{"type":"message","id":"msg_01a2c50e-c317-7730-88b2-f78d08dfc26a","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7270885,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 46: '{"type":"message","id":"msg_01a2c50e-c317-7730-88b2-f7963ea755aa","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7270901,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 47: '{"type":"message","id":"msg_01a2c50e-c317-7730-88b2-f7a6406b0667","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7270913,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 48: '{"type":"message","id":"msg_01a2c50e-c317-7730-88b2-f7bce8290469","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7270923,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 49: '{"type":"message","id":"msg_01a2c50e-c317-7730-88b2-f7c3e56df61b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7270935,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 50: '{"type":"message","id":"msg_01a2c50e-c326-7c02-a919-40e7507afbdc","role":"user","content":[{"type":"input_text","text":"Hello. @vague"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7422597,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 51: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-c2c2-78f2-8845-9bfdf264f390\",\"thread_id\":\"01a2c50e-c2c2-78f2-8845-9bfdf264f390\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-c2ea-7321-8226-45491252d9d2\",\"window_id\":\"01a2c50e-c2c2-78f2-8845-9bfdf264f390:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-c2c2-78f2-8845-9c266205f155\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-c2ea-7321-8226-45491252d9d2\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602408688,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-c2c2-78f2-8845-9bfdf264f390:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","thread_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","window_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390:0","window_number":0,"context_window_id":"01a2c50e-c2c2-78f2-8845-9c266205f155","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602408688,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-c2c2-78f2-8845-9bfdf264f390]
      session-id: [01a2c50e-c2c2-78f2-8845-9bfdf264f390]
      thread-id: [01a2c50e-c2c2-78f2-8845-9bfdf264f390]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"44,52,46,53,48-50,54"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","x-codex-turn-metadata":{"$piece":"55"},"session_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","thread_id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390","x-codex-window-id":"01a2c50e-c2c2-78f2-8845-9bfdf264f390:0","root_turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0c12c29b790a4568a0985a59e5e6edbd\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_17b0f3cfb6d245b8a09423dfce1f9d91\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_17b0f3cfb6d245b8a09423dfce1f9d91\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_17b0f3cfb6d245b8a09423dfce1f9d91\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0c12c29b790a4568a0985a59e5e6edbd\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {52: '{"type":"message","id":"msg_01a2c50e-c317-7730-88b2-f78d08dfc26a","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7270885,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 53: '{"type":"message","id":"msg_01a2c50e-c317-7730-88b2-f7a6406b0667","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#8:861]]\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-c2ea-7321-8226-45491252d9d2","create_time":1798602408.7270913,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 54: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 55: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-c2c2-78f2-8845-9bfdf264f390\",\"thread_id\":\"01a2c50e-c2c2-78f2-8845-9bfdf264f390\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-c2ea-7321-8226-45491252d9d2\",\"window_id\":\"01a2c50e-c2c2-78f2-8845-9bfdf264f390:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-c2c2-78f2-8845-9c266205f155\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-c2ea-7321-8226-45491252d9d2\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602408688,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"low\"}"'}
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
