begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:53:51Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A model that the user names holds until they say "Use auto:" or run `switchboard unpin`.
  expect:
    routes:
    - first gpt-6-luna / high
    - follow-up gpt-6-luna / high
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.3-astra / xhigh
    - follow-up gpt-6.3-astra / xhigh
    - follow-up gpt-6.3-astra / low
    classifierCalls: 6
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894435010},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d676-c707-7031-acac-9f6098dd0a4c
    headers: {}
    body: null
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
      x-codex-window-id: ['01a2d676-cab7-7f62-919e-6bb50e1e0029:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029","thread_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029","agent_name":"[[text#41:5]]","turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","window_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029:0","window_number":0,"context_window_id":"01a2d676-cab7-7f62-919e-6be3299af80f","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894439180,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-cab7-7f62-919e-6bb50e1e0029]
      session-id: [01a2d676-cab7-7f62-919e-6bb50e1e0029]
      thread-id: [01a2d676-cab7-7f62-919e-6bb50e1e0029]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-cab7-7f62-919e-6bb50e1e0029","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d676-cab7-7f62-919e-6bb50e1e0029:0","session_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029","turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","x-codex-turn-metadata":{"$piece":"8"},"root_turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","x-codex-installation-id":"[removed]","thread_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d676-cb25-76d0-96bc-c58be4b2b2b4","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d676-cb25-76d0-96bc-c59a29fe8990","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","create_time":1798894439.205732,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d676-cb25-76d0-96bc-c5ab6a23991b","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","create_time":1798894439.2057335,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d676-cb25-76d0-96bc-c5b29bfd33c1","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","create_time":1798894439.2057343,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d676-cb25-76d0-96bc-c5cd870e7b1c","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","create_time":1798894439.205735,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d676-cb25-76d0-96bc-c5d8c48275bd","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","create_time":1798894439.2057354,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d676-cb26-76a2-ad25-5658b4a2ce89","role":"user","content":[{"type":"input_text","text":"[[text#72:512]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","create_time":1798894439.2063,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-cab7-7f62-919e-6bb50e1e0029\",\"thread_id\":\"01a2d676-cab7-7f62-919e-6bb50e1e0029\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-caf5-7330-9138-be9565e0f641\",\"window_id\":\"01a2d676-cab7-7f62-919e-6bb50e1e0029:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-cab7-7f62-919e-6be3299af80f\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-caf5-7330-9138-be9565e0f641\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894439180,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Use Luna to do this. Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1138, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Use Luna to do this. Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 392
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-cab7-7f62-919e-6bb50e1e0029:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029","thread_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029","agent_name":"[[text#41:5]]","turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","window_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029:0","window_number":0,"context_window_id":"01a2d676-cab7-7f62-919e-6be3299af80f","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894439180,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-cab7-7f62-919e-6bb50e1e0029]
      session-id: [01a2d676-cab7-7f62-919e-6bb50e1e0029]
      thread-id: [01a2d676-cab7-7f62-919e-6bb50e1e0029]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-cab7-7f62-919e-6bb50e1e0029","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d676-cab7-7f62-919e-6bb50e1e0029:0","session_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029","turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","x-codex-turn-metadata":{"$piece":"11"},"root_turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","x-codex-installation-id":"[removed]","thread_id":"01a2d676-cab7-7f62-919e-6bb50e1e0029"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_fe4aee7688564745b2312cd7ce1bd069\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_d918b2153d674aa49138856c2b8d83c6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_d918b2153d674aa49138856c2b8d83c6\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_d918b2153d674aa49138856c2b8d83c6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_fe4aee7688564745b2312cd7ce1bd069\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8483,\"output_tokens\":5,\"total_tokens\":8488,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8483}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8483, cachedInputTokens: 0, cacheWriteTokens: 8483, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d676-cb25-76d0-96bc-c58be4b2b2b4","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d676-cb25-76d0-96bc-c59a29fe8990","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-caf5-7330-9138-be9565e0f641","create_time":1798894439.205732,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-cab7-7f62-919e-6bb50e1e0029\",\"thread_id\":\"01a2d676-cab7-7f62-919e-6bb50e1e0029\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-caf5-7330-9138-be9565e0f641\",\"window_id\":\"01a2d676-cab7-7f62-919e-6bb50e1e0029:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-cab7-7f62-919e-6be3299af80f\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-caf5-7330-9138-be9565e0f641\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894439180,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
      verdict: {tier: standard, reason: manual}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894438603,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","root_turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-turn-metadata":{"$piece":"19"}}}'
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
        conversation: 01a2d676-c707-7031-acac-9f6098dd0a4c
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16047, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d676-c972-75f3-a71c-f7429c192516","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d676-c972-75f3-a71c-f75f31ab2de0","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","create_time":1798894438.770109,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d676-c972-75f3-a71c-f76caf2ddf65","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","create_time":1798894438.7701101,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d676-c972-75f3-a71c-f77f41258325","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","create_time":1798894438.7701108,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d676-c972-75f3-a71c-f78caf4add85","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","create_time":1798894438.7701113,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d676-c972-75f3-a71c-f79fc7086de8","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","create_time":1798894438.7701123,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d676-c9b2-7f50-9960-e29dd7211ab1","role":"user","content":[{"type":"input_text","text":"Use Luna to do this. Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","create_time":1798894438.8349102,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-c8bb-7330-b22f-f94175280773\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-c8bb-7330-b22f-f94175280773\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894438603,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894438603,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","root_turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-turn-metadata":{"$piece":"22"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4f41c37a6f074414881903865d89db32\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_df3c905efd8a4379b9fb6bc60d36add5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_df3c905efd8a4379b9fb6bc60d36add5\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_df3c905efd8a4379b9fb6bc60d36add5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4f41c37a6f074414881903865d89db32\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12315,\"output_tokens\":5,\"total_tokens\":12320,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12315}}}}\n\n"
    chunks: [138, 204, 154, 249, 303]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 12315, cachedInputTokens: 0, cacheWriteTokens: 12315, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d676-c972-75f3-a71c-f7429c192516","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d676-c972-75f3-a71c-f75f31ab2de0","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","create_time":1798894438.770109,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-c8bb-7330-b22f-f94175280773\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-c8bb-7330-b22f-f94175280773\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894438603,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1246, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 41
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
      verdict: {tier: complex, reason: pinned, recommendation: gpt-6.2-sol / max}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894441082,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","root_turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","x-codex-turn-metadata":{"$piece":"25"},"x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d676-c707-7031-acac-9f6098dd0a4c
        action: follow
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 12320, cached: true, forAnHour: false, expected: 12315}
    pieces: {23: '{"type":"message","id":"msg_df3c905efd8a4379b9fb6bc60d36add5","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-c8bb-7330-b22f-f94175280773","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2d676-d2eb-7ed2-bb17-207b241c62b8","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","create_time":1798894441.1956801,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-d253-7370-b4ed-ad3d32068fa0\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-d253-7370-b4ed-ad3d32068fa0\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894441082,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894441082,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18,23-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","root_turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","x-codex-turn-metadata":{"$piece":"26"},"x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_660c3782385a4a81b5caa6b53c55c8d1\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_fabb5f6b564a45e791fd1033e3fa8c2f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_fabb5f6b564a45e791fd1033e3fa8c2f\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_fabb5f6b564a45e791fd1033e3fa8c2f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_660c3782385a4a81b5caa6b53c55c8d1\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12352,\"output_tokens\":5,\"total_tokens\":12357,\"input_tokens_details\":{\"cached_tokens\":12315,\"cache_write_tokens\":37}}}}\n\n"
    chunks: [138, 204, 154, 249, 304]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 12352, cachedInputTokens: 12315, cacheWriteTokens: 37, outputTokens: 5}
    pieces: {26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-d253-7370-b4ed-ad3d32068fa0\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-d253-7370-b4ed-ad3d32068fa0\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894441082,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1246, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 12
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
      verdict: {tier: complex, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894441867,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,27-28"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"29"},"thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","root_turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d676-c707-7031-acac-9f6098dd0a4c
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 12357, cached: true, forAnHour: false, expected: 12352}
    pieces: {27: '{"type":"message","id":"msg_fabb5f6b564a45e791fd1033e3fa8c2f","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-d253-7370-b4ed-ad3d32068fa0","content_item_kinds":["unknown"]}}', 28: '{"type":"message","id":"msg_01a2d676-d612-70c1-942c-0d0985f6b33a","role":"user","content":[{"type":"input_text","text":"Use auto: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","create_time":1798894442.0020332,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-d574-74e1-9a0a-ef00955b584f\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-d574-74e1-9a0a-ef00955b584f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894441867,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894441867,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23-24,27,30-31,33,28,34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"35"},"thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","root_turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_103da981a1cc4ce4be19eb778172ed34\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_177b744c5fce4118a99aaa4a2e9cba7c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_177b744c5fce4118a99aaa4a2e9cba7c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_177b744c5fce4118a99aaa4a2e9cba7c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_103da981a1cc4ce4be19eb778172ed34\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19134,\"output_tokens\":5,\"total_tokens\":19139,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":19129}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 19134, cachedInputTokens: 0, cacheWriteTokens: 19129, outputTokens: 5}
    pieces: {30: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"More tools follow. Those that were declared earlier can still be called."}]}', 31: '{"type":"additional_tools","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"}]}]}', 32: '"<model_instructions>\nYou are now gpt-6.2-sol.\nThese instructions take the place of your earlier base instructions:\n\n[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n\n</model_instructions>"', 33: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"32"}}]}', 34: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 35: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-d574-74e1-9a0a-ef00955b584f\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-d574-74e1-9a0a-ef00955b584f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894441867,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Use Astra xhigh: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1250, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: 'Use Astra xhigh: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3'
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 22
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
      verdict: {tier: routine, reason: manual}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894442799,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,27-28,36-37"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","root_turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","x-codex-turn-metadata":{"$piece":"38"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d676-c707-7031-acac-9f6098dd0a4c
        action: follow
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 19139, cached: true, forAnHour: false, expected: 19129}
    pieces: {36: '{"type":"message","id":"msg_177b744c5fce4118a99aaa4a2e9cba7c","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-d574-74e1-9a0a-ef00955b584f","content_item_kinds":["unknown"]}}', 37: '{"type":"message","id":"msg_01a2d676-d96e-7ce3-8ea5-d83b16859074","role":"user","content":[{"type":"input_text","text":"Use Astra xhigh: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","create_time":1798894442.8624995,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 38: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-d924-72d1-9d37-88ee7d9e8495\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-d924-72d1-9d37-88ee7d9e8495\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894442799,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894442799,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"20-21,14-18,23-24,27,30-31,33,28,34,36,40-42,37,43"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","root_turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","x-codex-turn-metadata":{"$piece":"44"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_bc948d96f494427b874ea38ff36b58b1\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f5fc1f64336a42cea36ba6e493fd449a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f5fc1f64336a42cea36ba6e493fd449a\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f5fc1f64336a42cea36ba6e493fd449a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_bc948d96f494427b874ea38ff36b58b1\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":24377,\"output_tokens\":5,\"total_tokens\":24382,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":24371}}}}\n\n"
    chunks: [141, 204, 154, 249, 306]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 24377, cachedInputTokens: 0, cacheWriteTokens: 24371, outputTokens: 5}
    pieces: {39: '"<model_instructions>\nYou are now gpt-6.3-astra.\nThese instructions take the place of your earlier base instructions:\n\n[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]\n</model_instructions>"', 40: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"39"}}]}', 41: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}]}', 42: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}]}', 43: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 44: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-d924-72d1-9d37-88ee7d9e8495\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-d924-72d1-9d37-88ee7d9e8495\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894442799,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1246, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 6
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 12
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
      id: 6
      verdict: {tier: routine, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894443361,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,27-28,36-37,45-46"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","x-codex-turn-metadata":{"$piece":"47"},"x-codex-installation-id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","root_turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d676-c707-7031-acac-9f6098dd0a4c
        action: follow
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 24382, cached: true, forAnHour: false, expected: 24371}
    pieces: {45: '{"type":"message","id":"msg_f5fc1f64336a42cea36ba6e493fd449a","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-d924-72d1-9d37-88ee7d9e8495","content_item_kinds":["unknown"]}}', 46: '{"type":"message","id":"msg_01a2d676-dbac-7241-8dc2-44c38d34a16e","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","create_time":1798894443.4364989,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 47: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-db3b-7c13-809d-59724d4d84e9\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-db3b-7c13-809d-59724d4d84e9\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894443361,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894443361,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"20-21,14-18,23-24,27,30-31,33,28,34,36,40-42,37,43,45-46"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","x-codex-turn-metadata":{"$piece":"48"},"x-codex-installation-id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","root_turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_5bbaec824a764b01850ecf96d300e39c\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_578ed791d40b4678af336ee170a5d8e4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_578ed791d40b4678af336ee170a5d8e4\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_578ed791d40b4678af336ee170a5d8e4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_5bbaec824a764b01850ecf96d300e39c\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":24414,\"output_tokens\":5,\"total_tokens\":24419,\"input_tokens_details\":{\"cached_tokens\":24371,\"cache_write_tokens\":43}}}}\n\n"
    chunks: [141, 204, 154, 249, 307]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 24414, cachedInputTokens: 24371, cacheWriteTokens: 43, outputTokens: 5}
    pieces: {48: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-db3b-7c13-809d-59724d4d84e9\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-db3b-7c13-809d-59724d4d84e9\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894443361,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: PUT
    uri: http://state.test/01a2d676-c707-7031-acac-9f6098dd0a4c
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"control":{"owner":"router","standing":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"chosenAt":"2027-01-02T12:54:04.577Z"},"lastDecision":{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"pin-bb3022740e0c4b99","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":null,"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T12:54:04.577Z","turnDetection":"native","origin":"unpin"},"history":[{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"01a2d676-c8bb-7330-b22f-f94175280773","tool":"codex","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T12:53:59.925Z","turnDetection":"native","origin":"prompt","classifierMs":392.8},{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"01a2d676-d253-7370-b4ed-ad3d32068fa0","tool":"codex","selection":{"profile":"codex-luna","model":"gpt-6-luna","effort":"high"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T12:54:01.394Z","turnDetection":"native","classifierMs":41.3},{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"01a2d676-d574-74e1-9a0a-ef00955b584f","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T12:54:02.181Z","turnDetection":"native","origin":"task-effort","classifierMs":12.1,"previous":{"model":"gpt-6-luna","effort":"high"},"lostTokens":12357},{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"01a2d676-d924-72d1-9d37-88ee7d9e8495","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T12:54:02.974Z","turnDetection":"native","origin":"prompt","classifierMs":22.4},{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"01a2d676-db3b-7c13-809d-59724d4d84e9","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T12:54:03.530Z","turnDetection":"native","classifierMs":12.0},{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"pin-bb3022740e0c4b99","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":null,"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T12:54:04.577Z","turnDetection":"native","origin":"unpin"}],"routeDecision":{"conversationId":"01a2d676-c707-7031-acac-9f6098dd0a4c","turnId":"pin-bb3022740e0c4b99","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6.3-astra","effort":"xhigh"},"classification":null,"recommendation":null,"reason":"manual","policyId":"default-v0.3","at":"2027-01-02T12:54:04.577Z","turnDetection":"native","origin":"unpin"},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"ade02","model":"gpt-6-luna","effort":"high","carrier":"request"},{"index":8,"digest":"606b1","model":"gpt-6-luna","effort":"high","carrier":"request"},{"index":10,"digest":"81fe5","model":"gpt-6.2-sol","effort":"max","carrier":"update"},{"index":12,"digest":"dd38c","model":"gpt-6.3-astra","effort":"xhigh","carrier":"update"},{"index":14,"digest":"b7972","model":"gpt-6.3-astra","effort":"xhigh","carrier":"update"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 7}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"One more. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1248, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 7
      question:
        provider: typesafe
        task: One more. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 29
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
      id: 7
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894445277,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,27-28,36-37,45-46,49-50"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-turn-metadata":{"$piece":"51"},"x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","root_turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","x-codex-installation-id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d676-c707-7031-acac-9f6098dd0a4c
        action: adapt
        model: gpt-6.3-astra
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 24419, cached: true, forAnHour: false, expected: 24414}
    pieces: {49: '{"type":"message","id":"msg_578ed791d40b4678af336ee170a5d8e4","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-db3b-7c13-809d-59724d4d84e9","content_item_kinds":["unknown"]}}', 50: '{"type":"message","id":"msg_01a2d676-e388-7213-add8-bda720df69ed","role":"user","content":[{"type":"input_text","text":"One more. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","create_time":1798894445.448796,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 51: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-e298-7e62-8e5c-1c5bc4e29060\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-e298-7e62-8e5c-1c5bc4e29060\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894445277,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-c707-7031-acac-9f6098dd0a4c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","agent_name":"[[text#41:5]]","turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","window_id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","window_number":0,"context_window_id":"01a2d676-c713-7c10-afe4-a9a0e2bd371d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894445277,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      session-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      thread-id: [01a2d676-c707-7031-acac-9f6098dd0a4c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"20-21,14-18,23-24,27,30-31,33,28,34,36,40-42,37,43,45-46,49-50,52"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-c707-7031-acac-9f6098dd0a4c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","thread_id":"01a2d676-c707-7031-acac-9f6098dd0a4c","x-codex-turn-metadata":{"$piece":"53"},"x-codex-window-id":"01a2d676-c707-7031-acac-9f6098dd0a4c:0","root_turn_id":"01a2d676-e298-7e62-8e5c-1c5bc4e29060","x-codex-installation-id":"[removed]","session_id":"01a2d676-c707-7031-acac-9f6098dd0a4c"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_01004c1d4a664748aba6cc74067b16a4\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c1b1ada5778e46289abfe9fd51d0a5bc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c1b1ada5778e46289abfe9fd51d0a5bc\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c1b1ada5778e46289abfe9fd51d0a5bc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_01004c1d4a664748aba6cc74067b16a4\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":24458,\"output_tokens\":5,\"total_tokens\":24463,\"input_tokens_details\":{\"cached_tokens\":24414,\"cache_write_tokens\":39}}}}\n\n"
    chunks: [141, 204, 154, 249, 307]
    notes:
      id: 7
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 24458, cachedInputTokens: 24414, cacheWriteTokens: 39, outputTokens: 5}
    pieces: {52: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 53: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"thread_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-e298-7e62-8e5c-1c5bc4e29060\",\"window_id\":\"01a2d676-c707-7031-acac-9f6098dd0a4c:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-c713-7c10-afe4-a9a0e2bd371d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-e298-7e62-8e5c-1c5bc4e29060\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894445277,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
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
