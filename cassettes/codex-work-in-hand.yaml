begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:57:59Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A side question runs at less effort, and then the hard task goes on at its own.
  expect:
    routes:
    - first gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / low
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.3-astra / xhigh
    classifierCalls: 6
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894682021},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d67a-86a4-7bb0-9d80-54ddefdd5097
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
    body: '{"model":"jev-latest","state":{"task":"Workers deadlock under load. Find out why. @tier:complex @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1133, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.3, "probabilities": {"low": 0.14, "medium": 0.44, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.3, "probabilities": {"low": 0.14, "medium": 0.44, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.3, "probabilities": {"low": 0.14, "medium": 0.44, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Workers deadlock under load. Find out why. @tier:complex @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 212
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
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894684202,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","root_turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-turn-metadata":{"$piece":"8"},"x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0"}}'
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
        conversation: 01a2d67a-86a4-7bb0-9d80-54ddefdd5097
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16042, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d67a-88b3-7503-9cd5-990ce664273a","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d67a-88b3-7503-9cd5-99170797e04a","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","create_time":1798894684.3395388,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d67a-88b3-7503-9cd5-99247237f19b","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4070+96]]"},{"type":"input_text","text":"[[text#70:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","create_time":1798894684.33954,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d67a-88b3-7503-9cd5-9936eb2ce613","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","create_time":1798894684.3395407,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d67a-88b3-7503-9cd5-99427decafee","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","create_time":1798894684.3395414,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d67a-88b3-7503-9cd5-99579581ed54","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","create_time":1798894684.3395422,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d67a-88fc-75c0-b14c-554820a39b9e","role":"user","content":[{"type":"input_text","text":"Workers deadlock under load. Find out why. @tier:complex @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","create_time":1798894684.4122453,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8820-7643-aee0-6fd37a7c8c37\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8820-7643-aee0-6fd37a7c8c37\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894684202,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-8a45-77f1-a6e8-087d6a992d24:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","thread_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","window_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24:0","window_number":0,"context_window_id":"01a2d67a-8a48-7651-ab93-2326db10113f","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894684838,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-8a45-77f1-a6e8-087d6a992d24]
      session-id: [01a2d67a-8a45-77f1-a6e8-087d6a992d24]
      thread-id: [01a2d67a-8a45-77f1-a6e8-087d6a992d24]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#75:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","x-codex-turn-metadata":{"$piece":"16"},"session_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","x-codex-window-id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24:0","root_turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","x-codex-installation-id":"[removed]","turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70"}}'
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
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d67a-8ab0-7503-a89c-31a899bf9ffb","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#76:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d67a-8ab0-7503-a89c-31b788d105e0","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","create_time":1798894684.848234,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d67a-8ab0-7503-a89c-31cbd471144c","role":"developer","content":[{"type":"input_text","text":"[[text#77:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","create_time":1798894684.8482351,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2d67a-8ab0-7503-a89c-31d7d4e89c8f","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","create_time":1798894684.8482356,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 13: '{"type":"message","id":"msg_01a2d67a-8ab0-7503-a89c-31e4211ad779","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","create_time":1798894684.8482363,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2d67a-8ab0-7503-a89c-31f81a93e113","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#78:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","create_time":1798894684.8482368,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d67a-8ab0-7503-a89c-321ece57278a","role":"user","content":[{"type":"input_text","text":"[[text#79:492]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","create_time":1798894684.8484695,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-8a45-77f1-a6e8-087d6a992d24\",\"thread_id\":\"01a2d67a-8a45-77f1-a6e8-087d6a992d24\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8a9a-7b11-ba32-66e4239cde70\",\"window_id\":\"01a2d67a-8a45-77f1-a6e8-087d6a992d24:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-8a48-7651-ab93-2326db10113f\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8a9a-7b11-ba32-66e4239cde70\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894684838,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-8a45-77f1-a6e8-087d6a992d24:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","thread_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","window_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24:0","window_number":0,"context_window_id":"01a2d67a-8a48-7651-ab93-2326db10113f","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894684838,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-8a45-77f1-a6e8-087d6a992d24]
      session-id: [01a2d67a-8a45-77f1-a6e8-087d6a992d24]
      thread-id: [01a2d67a-8a45-77f1-a6e8-087d6a992d24]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"17-18,11-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#75:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","x-codex-turn-metadata":{"$piece":"19"},"session_id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24","x-codex-window-id":"01a2d67a-8a45-77f1-a6e8-087d6a992d24:0","root_turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","x-codex-installation-id":"[removed]","turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_93e070b2548e4f6b844c662c613a0a1b\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_3887aa6057ba464095b2e3af4f4cca0d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_3887aa6057ba464095b2e3af4f4cca0d\",\"delta\":\"[[text#80:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_3887aa6057ba464095b2e3af4f4cca0d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#80:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_93e070b2548e4f6b844c662c613a0a1b\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8478,\"output_tokens\":5,\"total_tokens\":8483,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8478}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8478, cachedInputTokens: 0, cacheWriteTokens: 8478, outputTokens: 5}
    pieces: {17: '{"type":"additional_tools","id":"at_01a2d67a-8ab0-7503-a89c-31a899bf9ffb","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#76:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 18: '{"type":"message","id":"msg_01a2d67a-8ab0-7503-a89c-31b788d105e0","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8a9a-7b11-ba32-66e4239cde70","create_time":1798894684.848234,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-8a45-77f1-a6e8-087d6a992d24\",\"thread_id\":\"01a2d67a-8a45-77f1-a6e8-087d6a992d24\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8a9a-7b11-ba32-66e4239cde70\",\"window_id\":\"01a2d67a-8a45-77f1-a6e8-087d6a992d24:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-8a48-7651-ab93-2326db10113f\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8a9a-7b11-ba32-66e4239cde70\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894684838,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894684202,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","root_turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-turn-metadata":{"$piece":"21"},"x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_71f50876c57c41d694dd557498968ce5\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_1a4f16d73f914f81998af47ec76c9dcc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_1a4f16d73f914f81998af47ec76c9dcc\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_1a4f16d73f914f81998af47ec76c9dcc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_71f50876c57c41d694dd557498968ce5\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14529,\"output_tokens\":5,\"total_tokens\":14534,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14524}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14529, cachedInputTokens: 0, cacheWriteTokens: 14524, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8820-7643-aee0-6fd37a7c8c37\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8820-7643-aee0-6fd37a7c8c37\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894684202,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Which file is the lock manager in? @tier:routine @effort:low"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1242, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Which file is the lock manager in? @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 7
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
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894685537,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","root_turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","x-codex-turn-metadata":{"$piece":"24"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67a-86a4-7bb0-9d80-54ddefdd5097
        action: adapt
        model: gpt-6.2-sol
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14534, cached: true, forAnHour: false, expected: 14524}
    pieces: {22: '{"type":"message","id":"msg_1a4f16d73f914f81998af47ec76c9dcc","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8820-7643-aee0-6fd37a7c8c37","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_01a2d67a-8d9a-7292-93b7-f433b1278837","role":"user","content":[{"type":"input_text","text":"Which file is the lock manager in? @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","create_time":1798894685.594059,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8d49-7d73-a79d-312370071095\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8d49-7d73-a79d-312370071095\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894685537,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894685537,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,20,22-23,25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","root_turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","x-codex-turn-metadata":{"$piece":"26"},"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_94b2f7c5c0e84bf29d6860d27f33b011\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_0e2ac46bb3db455b8f9c0aca80ac3f8e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_0e2ac46bb3db455b8f9c0aca80ac3f8e\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_0e2ac46bb3db455b8f9c0aca80ac3f8e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_94b2f7c5c0e84bf29d6860d27f33b011\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14567,\"output_tokens\":5,\"total_tokens\":14572,\"input_tokens_details\":{\"cached_tokens\":14524,\"cache_write_tokens\":38}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14567, cachedInputTokens: 14524, cacheWriteTokens: 38, outputTokens: 5}
    pieces: {25: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8d49-7d73-a79d-312370071095\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8d49-7d73-a79d-312370071095\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894685537,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Ok, go on. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1235, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Ok, go on. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 8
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
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894686098,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-23,27-28"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-turn-metadata":{"$piece":"29"},"x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","x-codex-installation-id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","root_turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67a-86a4-7bb0-9d80-54ddefdd5097
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14572, cached: true, forAnHour: false, expected: 14562}
    pieces: {27: '{"type":"message","id":"msg_0e2ac46bb3db455b8f9c0aca80ac3f8e","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8d49-7d73-a79d-312370071095","content_item_kinds":["unknown"]}}', 28: '{"type":"message","id":"msg_01a2d67a-8fd0-70a2-8f1c-bce3b102e0db","role":"user","content":[{"type":"input_text","text":"Ok, go on. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","create_time":1798894686.1608894,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8f80-7ac0-bb59-74eba2d72404\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8f80-7ac0-bb59-74eba2d72404\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894686098,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894686098,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,20,22-23,25,27-28,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-turn-metadata":{"$piece":"30"},"x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","x-codex-installation-id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","root_turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9019dbad79944ea1a917506758eb6918\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_061c0aa46f754e9596c5b825fc6a0484\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_061c0aa46f754e9596c5b825fc6a0484\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_061c0aa46f754e9596c5b825fc6a0484\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9019dbad79944ea1a917506758eb6918\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14598,\"output_tokens\":5,\"total_tokens\":14603,\"input_tokens_details\":{\"cached_tokens\":14562,\"cache_write_tokens\":31}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14598, cachedInputTokens: 14562, cacheWriteTokens: 31, outputTokens: 5}
    pieces: {30: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-8f80-7ac0-bb59-74eba2d72404\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-8f80-7ac0-bb59-74eba2d72404\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894686098,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes, implement that fix. @tier:routine @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1240, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Yes, implement that fix. @tier:routine @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 2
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
      verdict: {tier: routine, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894686647,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-23,27-28,31-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"33"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67a-86a4-7bb0-9d80-54ddefdd5097
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14603, cached: true, forAnHour: false, expected: 14593}
    pieces: {31: '{"type":"message","id":"msg_061c0aa46f754e9596c5b825fc6a0484","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-8f80-7ac0-bb59-74eba2d72404","content_item_kinds":["unknown"]}}', 32: '{"type":"message","id":"msg_01a2d67a-920f-78e0-aaf1-d3c34b696eb6","role":"user","content":[{"type":"input_text","text":"Yes, implement that fix. @tier:routine @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","create_time":1798894686.7357128,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-918e-7482-a0bd-455796717cfc\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-918e-7482-a0bd-455796717cfc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894686647,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894686647,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,20,22-23,25,27-28,20,31-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"34"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_571c560332044f2090523d4bb8588d4e\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_cc630a1e261249eaa8bbe32d242f03e3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_cc630a1e261249eaa8bbe32d242f03e3\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_cc630a1e261249eaa8bbe32d242f03e3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_571c560332044f2090523d4bb8588d4e\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14629,\"output_tokens\":5,\"total_tokens\":14634,\"input_tokens_details\":{\"cached_tokens\":14593,\"cache_write_tokens\":36}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14629, cachedInputTokens: 14593, cacheWriteTokens: 36, outputTokens: 5}
    pieces: {34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-918e-7482-a0bd-455796717cfc\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-918e-7482-a0bd-455796717cfc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894686647,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1246, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 6
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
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
      id: 6
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894687184,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-23,27-28,31-32,35-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","x-codex-turn-metadata":{"$piece":"37"},"root_turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67a-86a4-7bb0-9d80-54ddefdd5097
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14634, cached: true, forAnHour: false, expected: 14629}
    pieces: {35: '{"type":"message","id":"msg_cc630a1e261249eaa8bbe32d242f03e3","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-918e-7482-a0bd-455796717cfc","content_item_kinds":["unknown"]}}', 36: '{"type":"message","id":"msg_01a2d67a-941f-70a2-bb09-6509a155dca4","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","create_time":1798894687.263057,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-93be-7143-93a7-76191ecd6966\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-93be-7143-93a7-76191ecd6966\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894687184,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894687184,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,20,22-23,25,27-28,20,31-32,35-36,38"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","x-codex-turn-metadata":{"$piece":"39"},"root_turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9de095e418614e55ae39c3b7aebc5735\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_873eaba8b7bf48269914e6c949e190c6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_873eaba8b7bf48269914e6c949e190c6\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_873eaba8b7bf48269914e6c949e190c6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9de095e418614e55ae39c3b7aebc5735\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14672,\"output_tokens\":5,\"total_tokens\":14677,\"input_tokens_details\":{\"cached_tokens\":14629,\"cache_write_tokens\":37}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14672, cachedInputTokens: 14629, cacheWriteTokens: 37, outputTokens: 5}
    pieces: {38: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 39: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-93be-7143-93a7-76191ecd6966\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-93be-7143-93a7-76191ecd6966\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894687184,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"It still deadlocks. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1237, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 7
      question:
        provider: typesafe
        task: It still deadlocks. @vague @kind:correction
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
      id: 7
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-9639-7071-af66-038182b96666","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-9639-7071-af66-038182b96666","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894687815,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-23,27-28,31-32,35-36,40-41"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","turn_id":"01a2d67a-9639-7071-af66-038182b96666","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-turn-metadata":{"$piece":"42"},"root_turn_id":"01a2d67a-9639-7071-af66-038182b96666","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67a-86a4-7bb0-9d80-54ddefdd5097
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14677, cached: true, forAnHour: false, expected: 14666}
    pieces: {40: '{"type":"message","id":"msg_873eaba8b7bf48269914e6c949e190c6","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-93be-7143-93a7-76191ecd6966","content_item_kinds":["unknown"]}}', 41: '{"type":"message","id":"msg_01a2d67a-96b0-7870-b042-59f8f79f953d","role":"user","content":[{"type":"input_text","text":"It still deadlocks. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-9639-7071-af66-038182b96666","create_time":1798894687.9208689,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 42: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-9639-7071-af66-038182b96666\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-9639-7071-af66-038182b96666\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894687815,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-9639-7071-af66-038182b96666","window_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","window_number":0,"context_window_id":"01a2d67a-86a7-73c2-afac-56612a73fbe5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-9639-7071-af66-038182b96666","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894687815,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      session-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      thread-id: [01a2d67a-86a4-7bb0-9d80-54ddefdd5097]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1-7,20,22-23,25,27-28,20,31-32,35-36,38,40,44-46,41,47"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0","turn_id":"01a2d67a-9639-7071-af66-038182b96666","thread_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097","x-codex-turn-metadata":{"$piece":"48"},"root_turn_id":"01a2d67a-9639-7071-af66-038182b96666","session_id":"01a2d67a-86a4-7bb0-9d80-54ddefdd5097"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_70aca2c49c814f35876312b9f0488dd0\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_29a2c2b3a68141aa89c6370202f5bfea\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_29a2c2b3a68141aa89c6370202f5bfea\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_29a2c2b3a68141aa89c6370202f5bfea\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_70aca2c49c814f35876312b9f0488dd0\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19903,\"output_tokens\":5,\"total_tokens\":19908,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":19897}}}}\n\n"
    chunks: [141, 204, 154, 249, 306]
    notes:
      id: 7
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 19903, cachedInputTokens: 0, cacheWriteTokens: 19897, outputTokens: 5}
    pieces: {43: '"<model_instructions>\nYou are now gpt-6.3-astra.\nThese instructions take the place of your earlier base instructions:\n\n[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]\n</model_instructions>"', 44: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"43"}}]}', 45: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#71:1261]]</multi_agent_role>"}]}', 46: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}]}', 47: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 48: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"thread_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-9639-7071-af66-038182b96666\",\"window_id\":\"01a2d67a-86a4-7bb0-9d80-54ddefdd5097:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-86a7-73c2-afac-56612a73fbe5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-9639-7071-af66-038182b96666\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894687815,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
