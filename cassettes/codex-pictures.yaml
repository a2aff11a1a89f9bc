begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:54:08Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A task that is in a picture stays off the routine tier, however easy its words look.
  expect:
    routes:
    - first gpt-6.3-astra / low
    - first gpt-6-luna / high
    - follow-up gpt-6.2-sol / medium
    classifierCalls: 3
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894450803},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":"medium","plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2d676-fac9-7532-b422-8add059be524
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
    body: '{"model":"jev-latest","state":{"task":"What is this? @tier:routine"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1120, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: What is this? @tier:routine
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 336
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
        adjustments: [unseen-task]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-fac9-7532-b422-8add059be524:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-fac9-7532-b422-8add059be524","thread_id":"01a2d676-fac9-7532-b422-8add059be524","agent_name":"[[text#41:5]]","turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","window_id":"01a2d676-fac9-7532-b422-8add059be524:0","window_number":0,"context_window_id":"01a2d676-fadb-7ff2-a0fb-bb214afb0084","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894451528,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-fac9-7532-b422-8add059be524]
      session-id: [01a2d676-fac9-7532-b422-8add059be524]
      thread-id: [01a2d676-fac9-7532-b422-8add059be524]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-fac9-7532-b422-8add059be524","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","root_turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2d676-fac9-7532-b422-8add059be524","thread_id":"01a2d676-fac9-7532-b422-8add059be524","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d676-fac9-7532-b422-8add059be524:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d676-fac9-7532-b422-8add059be524
        action: start
        model: gpt-6.3-astra
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 17600, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d676-fc22-78a0-9f17-70d0803f6c7c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d676-fc22-78a0-9f17-70e68897f526","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.7462022,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d676-fc22-78a0-9f17-70f7fc098428","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4070+96]]"},{"type":"input_text","text":"[[text#70:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.7462034,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d676-fc22-78a0-9f17-71003040f93c","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.7462041,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d676-fc22-78a0-9f17-711043c22bd3","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.7462049,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d676-fc22-78a0-9f17-712e0b62fc3a","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.7462058,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d676-fc89-7262-ba3d-590a2361b3d8","role":"user","content":[{"type":"input_text","text":"<image [[text#75:31]]>"},{"type":"input_image","image_url":"data:image/png;base64,[[text#76:96]]"},{"type":"input_text","text":"</image>"},{"type":"input_text","text":"What is this? @tier:routine"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.849404,"content_item_kinds":["user.text","user.image","user.text","user.text"],"content_item_metadata":[{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-fac9-7532-b422-8add059be524\",\"thread_id\":\"01a2d676-fac9-7532-b422-8add059be524\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-fb3c-7310-a85e-cff757679983\",\"window_id\":\"01a2d676-fac9-7532-b422-8add059be524:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-fadb-7ff2-a0fb-bb214afb0084\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-fb3c-7310-a85e-cff757679983\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894451528,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-fac9-7532-b422-8add059be524:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-fac9-7532-b422-8add059be524","thread_id":"01a2d676-fac9-7532-b422-8add059be524","agent_name":"[[text#41:5]]","turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","window_id":"01a2d676-fac9-7532-b422-8add059be524:0","window_number":0,"context_window_id":"01a2d676-fadb-7ff2-a0fb-bb214afb0084","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894451528,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-fac9-7532-b422-8add059be524]
      session-id: [01a2d676-fac9-7532-b422-8add059be524]
      thread-id: [01a2d676-fac9-7532-b422-8add059be524]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1,9,3,10,5-7,11"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-fac9-7532-b422-8add059be524","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","root_turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","x-codex-turn-metadata":{"$piece":"12"},"session_id":"01a2d676-fac9-7532-b422-8add059be524","thread_id":"01a2d676-fac9-7532-b422-8add059be524","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d676-fac9-7532-b422-8add059be524:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_67539a74da0545d0affa3b205cc44f88\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9cca6707c85a4fd99979a2832c0576b2\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9cca6707c85a4fd99979a2832c0576b2\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9cca6707c85a4fd99979a2832c0576b2\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_67539a74da0545d0affa3b205cc44f88\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12523,\"output_tokens\":5,\"total_tokens\":12528,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12518}}}}\n\n"
    chunks: [141, 204, 154, 249, 306]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 12523, cachedInputTokens: 0, cacheWriteTokens: 12518, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2d676-fc22-78a0-9f17-70e68897f526","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.7462022,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"message","id":"msg_01a2d676-fc22-78a0-9f17-71003040f93c","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-fb3c-7310-a85e-cff757679983","create_time":1798894451.7462041,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 11: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 12: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-fac9-7532-b422-8add059be524\",\"thread_id\":\"01a2d676-fac9-7532-b422-8add059be524\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-fb3c-7310-a85e-cff757679983\",\"window_id\":\"01a2d676-fac9-7532-b422-8add059be524:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-fadb-7ff2-a0fb-bb214afb0084\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-fb3c-7310-a85e-cff757679983\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894451528,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"low\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894455453},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":"medium","plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2d677-0c9c-7e23-8471-0c1508bf5454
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
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1132, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 458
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
      x-codex-window-id: ['01a2d677-0c9c-7e23-8471-0c1508bf5454:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","agent_name":"[[text#41:5]]","turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","window_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","window_number":0,"context_window_id":"01a2d677-0c9d-78f3-aea8-9a76429d9a34","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894456069,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      session-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      thread-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"13-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-0c9c-7e23-8471-0c1508bf5454","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","x-codex-turn-metadata":{"$piece":"20"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d677-0c9c-7e23-8471-0c1508bf5454
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16036, cached: true, forAnHour: false}
    pieces: {13: '{"type":"additional_tools","id":"at_01a2d677-0d55-7772-8b5a-9a6aac5b6f42","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 14: '{"type":"message","id":"msg_01a2d677-0d58-7681-a208-8d38d0ca9354","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","create_time":1798894456.1521711,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d677-0d58-7681-a208-8d4f1306eb4e","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4070+96]]"},{"type":"input_text","text":"[[text#70:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","create_time":1798894456.1521761,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 16: '{"type":"message","id":"msg_01a2d677-0d58-7681-a208-8d502744f576","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","create_time":1798894456.1521776,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d677-0d58-7681-a208-8d69810145dd","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","create_time":1798894456.1521788,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 18: '{"type":"message","id":"msg_01a2d677-0d58-7681-a208-8d7c05aaa45f","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","create_time":1798894456.15218,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"message","id":"msg_01a2d677-0d6e-7933-91e8-3b45a68cf0cb","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","create_time":1798894456.1746848,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"thread_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-0cfa-7023-9c72-5795e8695867\",\"window_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-0c9d-78f3-aea8-9a76429d9a34\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-0cfa-7023-9c72-5795e8695867\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894456069,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-0c9c-7e23-8471-0c1508bf5454:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","agent_name":"[[text#41:5]]","turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","window_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","window_number":0,"context_window_id":"01a2d677-0c9d-78f3-aea8-9a76429d9a34","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894456069,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      session-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      thread-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"21-22,15-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-0c9c-7e23-8471-0c1508bf5454","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","x-codex-turn-metadata":{"$piece":"23"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a9f6749a05764c5c9498468d5811ccac\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f3502f43bcbb440096d88633a8b26f80\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f3502f43bcbb440096d88633a8b26f80\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f3502f43bcbb440096d88633a8b26f80\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a9f6749a05764c5c9498468d5811ccac\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12305,\"output_tokens\":5,\"total_tokens\":12310,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12305}}}}\n\n"
    chunks: [138, 204, 154, 249, 303]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 12305, cachedInputTokens: 0, cacheWriteTokens: 12305, outputTokens: 5}
    pieces: {21: '{"type":"additional_tools","id":"at_01a2d677-0d55-7772-8b5a-9a6aac5b6f42","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 22: '{"type":"message","id":"msg_01a2d677-0d58-7681-a208-8d38d0ca9354","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","create_time":1798894456.1521711,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"thread_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-0cfa-7023-9c72-5795e8695867\",\"window_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-0c9d-78f3-aea8-9a76429d9a34\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-0cfa-7023-9c72-5795e8695867\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894456069,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894463677},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":"medium","plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: PUT
    uri: http://state.test/01a2d677-0c9c-7e23-8471-0c1508bf5454
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d677-0c9c-7e23-8471-0c1508bf5454","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"control":{"owner":"router","standing":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"}},"lastDecision":{"conversationId":"01a2d677-0c9c-7e23-8471-0c1508bf5454","turnId":"01a2d677-0cfa-7023-9c72-5795e8695867","tool":"codex","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:54:20.345Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":458.4},"history":[{"conversationId":"01a2d677-0c9c-7e23-8471-0c1508bf5454","turnId":"01a2d677-0cfa-7023-9c72-5795e8695867","tool":"codex","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:54:20.345Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":458.4}],"routeDecision":{"conversationId":"01a2d677-0c9c-7e23-8471-0c1508bf5454","turnId":"01a2d677-0cfa-7023-9c72-5795e8695867","tool":"codex","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:54:20.345Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":458.4},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"b7972","model":"gpt-6-luna","effort":"high","carrier":"request"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"What is this? @tier:routine"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1233, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: What is this? @tier:routine
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 366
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
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-0c9c-7e23-8471-0c1508bf5454:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","agent_name":"[[text#41:5]]","turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","window_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","window_number":0,"context_window_id":"01a2d677-0c9d-78f3-aea8-9a76429d9a34","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894464899,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      session-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      thread-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"13-19,24-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-0c9c-7e23-8471-0c1508bf5454","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","root_turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","x-codex-window-id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","x-codex-turn-metadata":{"$piece":"26"},"session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d677-0c9c-7e23-8471-0c1508bf5454
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 12310, cached: true, forAnHour: false, expected: 12305}
    pieces: {24: '{"type":"message","id":"msg_f3502f43bcbb440096d88633a8b26f80","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-0cfa-7023-9c72-5795e8695867","content_item_kinds":["unknown"]}}', 25: '{"type":"message","id":"msg_01a2d677-3001-72e1-8240-a48e7b24745c","role":"user","content":[{"type":"input_text","text":"<image [[text#75:31]]>"},{"type":"input_image","image_url":"data:image/png;base64,[[text#76:96]]"},{"type":"input_text","text":"</image>"},{"type":"input_text","text":"What is this? @tier:routine"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","create_time":1798894465.0259185,"content_item_kinds":["user.text","user.image","user.text","user.text"],"content_item_metadata":[{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}}]}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"thread_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-2f3b-7592-90ca-1659ca758e79\",\"window_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-0c9d-78f3-aea8-9a76429d9a34\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d677-2f3b-7592-90ca-1659ca758e79\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894464899,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-0c9c-7e23-8471-0c1508bf5454:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","agent_name":"[[text#41:5]]","turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","window_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","window_number":0,"context_window_id":"01a2d677-0c9d-78f3-aea8-9a76429d9a34","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894464899,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      session-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      thread-id: [01a2d677-0c9c-7e23-8471-0c1508bf5454]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"21-22,15-19,24,27-28,30,25,31"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-0c9c-7e23-8471-0c1508bf5454","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","thread_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","root_turn_id":"01a2d677-2f3b-7592-90ca-1659ca758e79","x-codex-window-id":"01a2d677-0c9c-7e23-8471-0c1508bf5454:0","x-codex-turn-metadata":{"$piece":"32"},"session_id":"01a2d677-0c9c-7e23-8471-0c1508bf5454","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_803385fc9ac741e2a5232bcd3449cab9\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_078b8c47c2e2462cb466a5ba13556924\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_078b8c47c2e2462cb466a5ba13556924\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_078b8c47c2e2462cb466a5ba13556924\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_803385fc9ac741e2a5232bcd3449cab9\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19093,\"output_tokens\":5,\"total_tokens\":19098,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":19087}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 19093, cachedInputTokens: 0, cacheWriteTokens: 19087, outputTokens: 5}
    pieces: {27: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"More tools follow. Those that were declared earlier can still be called."}]}', 28: '{"type":"additional_tools","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"}]}]}', 29: '"<model_instructions>\nYou are now gpt-6.2-sol.\nThese instructions take the place of your earlier base instructions:\n\n[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n\n</model_instructions>"', 30: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"29"}}]}', 31: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"thread_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-2f3b-7592-90ca-1659ca758e79\",\"window_id\":\"01a2d677-0c9c-7e23-8471-0c1508bf5454:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-0c9d-78f3-aea8-9a76429d9a34\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d677-2f3b-7592-90ca-1659ca758e79\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894464899,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
