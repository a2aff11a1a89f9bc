begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:51:54Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Three corrections in a row climb from the routine tier to the highest.
  expect:
    routes:
    - first gpt-6-luna / high
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.3-astra / xhigh
    classifierCalls: 4
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894316787},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d674-f563-75c0-8251-7cf47f76dda8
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
      x-codex-window-id: ['01a2d674-fab3-7750-8ece-e5796968d055:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-fab3-7750-8ece-e5796968d055","thread_id":"01a2d674-fab3-7750-8ece-e5796968d055","agent_name":"[[text#41:5]]","turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","window_id":"01a2d674-fab3-7750-8ece-e5796968d055:0","window_number":0,"context_window_id":"01a2d674-fac1-7890-a72b-b137bdadec9d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894320407,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-fab3-7750-8ece-e5796968d055]
      session-id: [01a2d674-fab3-7750-8ece-e5796968d055]
      thread-id: [01a2d674-fab3-7750-8ece-e5796968d055]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-fab3-7750-8ece-e5796968d055","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d674-fab3-7750-8ece-e5796968d055:0","turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","x-codex-installation-id":"[removed]","thread_id":"01a2d674-fab3-7750-8ece-e5796968d055","session_id":"01a2d674-fab3-7750-8ece-e5796968d055","root_turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","x-codex-turn-metadata":{"$piece":"8"}}}'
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
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d674-fb33-7f90-8a3f-7ea438c1a431","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d674-fb33-7f90-8a3f-7eb5c46f7596","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","create_time":1798894320.4359593,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d674-fb33-7f90-8a3f-7ec0dfef90fb","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","create_time":1798894320.4359612,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d674-fb33-7f90-8a3f-7edf11ef7b5b","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","create_time":1798894320.4359622,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d674-fb33-7f90-8a3f-7ee899b357a7","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","create_time":1798894320.4359632,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d674-fb33-7f90-8a3f-7ef576bb7783","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","create_time":1798894320.4359639,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d674-fb34-7de0-a759-8efa2d60d02f","role":"user","content":[{"type":"input_text","text":"[[text#72:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","create_time":1798894320.4362617,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-fab3-7750-8ece-e5796968d055\",\"thread_id\":\"01a2d674-fab3-7750-8ece-e5796968d055\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-fb09-7dc2-ae51-fdaa70feee0f\",\"window_id\":\"01a2d674-fab3-7750-8ece-e5796968d055:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-fac1-7890-a72b-b137bdadec9d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-fb09-7dc2-ae51-fdaa70feee0f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894320407,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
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
      arrived: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 546
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-fab3-7750-8ece-e5796968d055:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-fab3-7750-8ece-e5796968d055","thread_id":"01a2d674-fab3-7750-8ece-e5796968d055","agent_name":"[[text#41:5]]","turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","window_id":"01a2d674-fab3-7750-8ece-e5796968d055:0","window_number":0,"context_window_id":"01a2d674-fac1-7890-a72b-b137bdadec9d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894320407,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-fab3-7750-8ece-e5796968d055]
      session-id: [01a2d674-fab3-7750-8ece-e5796968d055]
      thread-id: [01a2d674-fab3-7750-8ece-e5796968d055]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-fab3-7750-8ece-e5796968d055","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d674-fab3-7750-8ece-e5796968d055:0","turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","x-codex-installation-id":"[removed]","thread_id":"01a2d674-fab3-7750-8ece-e5796968d055","session_id":"01a2d674-fab3-7750-8ece-e5796968d055","root_turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9573c20d3a99477fb14c01960db48bab\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_906ddb9b0acb49a4bff42ae14f57a8fc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_906ddb9b0acb49a4bff42ae14f57a8fc\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_906ddb9b0acb49a4bff42ae14f57a8fc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9573c20d3a99477fb14c01960db48bab\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8477,\"output_tokens\":5,\"total_tokens\":8482,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8477}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8477, cachedInputTokens: 0, cacheWriteTokens: 8477, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d674-fb33-7f90-8a3f-7ea438c1a431","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d674-fb33-7f90-8a3f-7eb5c46f7596","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-fb09-7dc2-ae51-fdaa70feee0f","create_time":1798894320.4359593,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-fab3-7750-8ece-e5796968d055\",\"thread_id\":\"01a2d674-fab3-7750-8ece-e5796968d055\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-fb09-7dc2-ae51-fdaa70feee0f\",\"window_id\":\"01a2d674-fab3-7750-8ece-e5796968d055:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-fac1-7890-a72b-b137bdadec9d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-fb09-7dc2-ae51-fdaa70feee0f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894320407,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894319463,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","root_turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","x-codex-turn-metadata":{"$piece":"19"},"x-codex-installation-id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0"}}'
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
        conversation: 01a2d674-f563-75c0-8251-7cf47f76dda8
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d674-f892-7b40-be7b-becc56627e03","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d674-f892-7b40-be7b-bede2e0d8165","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","create_time":1798894319.7623932,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d674-f892-7b40-be7b-bee796defffa","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","create_time":1798894319.7623947,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d674-f892-7b40-be7b-bef715c7dfe2","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","create_time":1798894319.7623956,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d674-f892-7b40-be7b-bf044a351d0e","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","create_time":1798894319.7623966,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d674-f892-7b40-be7b-bf14e40e5239","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","create_time":1798894319.7623975,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d674-f954-76c2-968d-2b9f4235fa3a","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","create_time":1798894319.9560137,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-f757-76c1-ab9a-6a5705e7e12b\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-f757-76c1-ab9a-6a5705e7e12b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894319463,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894319463,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","root_turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","x-codex-turn-metadata":{"$piece":"22"},"x-codex-installation-id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_414f4b268dd9449ea841eca95fd74229\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_d41189503db34cea9f48a99d89202d08\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_d41189503db34cea9f48a99d89202d08\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_d41189503db34cea9f48a99d89202d08\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_414f4b268dd9449ea841eca95fd74229\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12309,\"output_tokens\":5,\"total_tokens\":12314,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12309}}}}\n\n"
    chunks: [138, 204, 154, 249, 303]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 12309, cachedInputTokens: 0, cacheWriteTokens: 12309, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d674-f892-7b40-be7b-becc56627e03","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d674-f892-7b40-be7b-bede2e0d8165","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","create_time":1798894319.7623932,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-f757-76c1-ab9a-6a5705e7e12b\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-f757-76c1-ab9a-6a5705e7e12b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894319463,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"That is wrong. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1236, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: That is wrong. @vague @kind:correction
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 88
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894322811,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"25"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","root_turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d674-f563-75c0-8251-7cf47f76dda8
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 12314, cached: true, forAnHour: false, expected: 12309}
    pieces: {23: '{"type":"message","id":"msg_d41189503db34cea9f48a99d89202d08","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-f757-76c1-ab9a-6a5705e7e12b","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2d675-058f-7201-a83f-d10c734d4c4d","role":"user","content":[{"type":"input_text","text":"That is wrong. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","create_time":1798894323.0870605,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-042b-7a32-b884-1c6bc3fe8a6f\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-042b-7a32-b884-1c6bc3fe8a6f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894322811,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894322811,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,26-27,29,24,30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"31"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","root_turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0b998a10f8864458a14b381746e8f22d\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_fdb074b403924e4b8a7eb36c41ab3170\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_fdb074b403924e4b8a7eb36c41ab3170\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_fdb074b403924e4b8a7eb36c41ab3170\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0b998a10f8864458a14b381746e8f22d\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19080,\"output_tokens\":5,\"total_tokens\":19085,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":19074}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 19080, cachedInputTokens: 0, cacheWriteTokens: 19074, outputTokens: 5}
    pieces: {26: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"More tools follow. Those that were declared earlier can still be called."}]}', 27: '{"type":"additional_tools","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"}]}]}', 28: '"<model_instructions>\nYou are now gpt-6.2-sol.\nThese instructions take the place of your earlier base instructions:\n\n[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n\n</model_instructions>"', 29: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"28"}}]}', 30: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-042b-7a32-b884-1c6bc3fe8a6f\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-042b-7a32-b884-1c6bc3fe8a6f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894322811,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Still no. That is wrong. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1239, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Still no. That is wrong. @vague @kind:correction
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 10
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
      id: 4
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894324517,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,32-33"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"34"},"turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-installation-id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","root_turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d674-f563-75c0-8251-7cf47f76dda8
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 19085, cached: true, forAnHour: false, expected: 19074}
    pieces: {32: '{"type":"message","id":"msg_fdb074b403924e4b8a7eb36c41ab3170","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-042b-7a32-b884-1c6bc3fe8a6f","content_item_kinds":["unknown"]}}', 33: '{"type":"message","id":"msg_01a2d675-0bcf-7ea1-8767-80415e947b42","role":"user","content":[{"type":"input_text","text":"Still no. That is wrong. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","create_time":1798894324.68775,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-0ae4-7590-a9d5-7faf20bb2111\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-0ae4-7590-a9d5-7faf20bb2111\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894324517,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894324517,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,26-27,29,24,30,32-33,35"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"36"},"turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-installation-id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","root_turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e96890b4620c415d992f852a5df9f32b\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_8cdf65539097449c90ab858317ba1d90\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_8cdf65539097449c90ab858317ba1d90\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_8cdf65539097449c90ab858317ba1d90\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e96890b4620c415d992f852a5df9f32b\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19115,\"output_tokens\":5,\"total_tokens\":19120,\"input_tokens_details\":{\"cached_tokens\":19074,\"cache_write_tokens\":36}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 19115, cachedInputTokens: 19074, cacheWriteTokens: 36, outputTokens: 5}
    pieces: {35: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-0ae4-7590-a9d5-7faf20bb2111\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-0ae4-7590-a9d5-7faf20bb2111\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894324517,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"No again. That is wrong. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1239, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: No again. That is wrong. @vague @kind:correction
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 20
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
      id: 5
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894325507,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,32-33,37-38"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"39"},"session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-installation-id":"[removed]","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e","root_turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d674-f563-75c0-8251-7cf47f76dda8
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 19120, cached: true, forAnHour: false, expected: 19110}
    pieces: {37: '{"type":"message","id":"msg_8cdf65539097449c90ab858317ba1d90","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-0ae4-7590-a9d5-7faf20bb2111","content_item_kinds":["unknown"]}}', 38: '{"type":"message","id":"msg_01a2d675-0f91-7500-98af-ec6daa83572d","role":"user","content":[{"type":"input_text","text":"No again. That is wrong. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e","create_time":1798894325.649442,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 39: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-0ee4-79a2-b68b-0311e68e358e\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-0ee4-79a2-b68b-0311e68e358e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894325507,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-f563-75c0-8251-7cf47f76dda8:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","agent_name":"[[text#41:5]]","turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e","window_id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","window_number":0,"context_window_id":"01a2d674-f56b-7811-9e3f-72f27fa1d3a7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894325507,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      session-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      thread-id: [01a2d674-f563-75c0-8251-7cf47f76dda8]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"20-21,14-18,23,26-27,29,24,30,32-33,35,37,41-43,38,44"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-f563-75c0-8251-7cf47f76dda8","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"45"},"session_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-installation-id":"[removed]","thread_id":"01a2d674-f563-75c0-8251-7cf47f76dda8","x-codex-window-id":"01a2d674-f563-75c0-8251-7cf47f76dda8:0","turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e","root_turn_id":"01a2d675-0ee4-79a2-b68b-0311e68e358e"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e276ebe1257e4d2294df41327caabf29\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_80054734115e4955b6371101efb1fbde\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_80054734115e4955b6371101efb1fbde\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_80054734115e4955b6371101efb1fbde\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e276ebe1257e4d2294df41327caabf29\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":24347,\"output_tokens\":5,\"total_tokens\":24352,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":24341}}}}\n\n"
    chunks: [141, 204, 154, 249, 306]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 24347, cachedInputTokens: 0, cacheWriteTokens: 24341, outputTokens: 5}
    pieces: {40: '"<model_instructions>\nYou are now gpt-6.3-astra.\nThese instructions take the place of your earlier base instructions:\n\n[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]\n</model_instructions>"', 41: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"40"}}]}', 42: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}]}', 43: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}]}', 44: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 45: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"thread_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-0ee4-79a2-b68b-0311e68e358e\",\"window_id\":\"01a2d674-f563-75c0-8251-7cf47f76dda8:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-f56b-7811-9e3f-72f27fa1d3a7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-0ee4-79a2-b68b-0311e68e358e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894325507,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
