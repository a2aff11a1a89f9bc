begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:27:48Z'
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885669999},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2d5f0-ffdf-76e0-81ec-c1b49b80e075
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
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.3, "probabilities": {"low": 0.14, "medium": 0.44, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.3, "probabilities": {"low": 0.14, "medium": 0.44, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.3, "probabilities": {"low": 0.14, "medium": 0.44, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Workers deadlock under load. Find out why. @tier:complex @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 60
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
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671089,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","root_turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075"}}'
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
        conversation: 01a2d5f0-ffdf-76e0-81ec-c1b49b80e075
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16042, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f1-0119-7710-8259-5a7734056511","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f1-0119-7710-8259-5a85f04f00d8","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.1930113,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f1-0119-7710-8259-5a9501f8ddbd","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.1930125,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d5f1-0119-7710-8259-5aa465489a3d","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.1930132,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f1-0119-7710-8259-5abc7ffda8a9","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.1930137,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f1-0119-7710-8259-5ac9da1bfd95","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.1930144,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f1-013f-7641-b45b-14afa74129ce","role":"user","content":[{"type":"input_text","text":"Workers deadlock under load. Find out why. @tier:complex @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.231914,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-00af-7ce0-b3d3-708b3f32f561\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-00af-7ce0-b3d3-708b3f32f561\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671089,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f1-0181-7cc3-87a2-04f717c3b192:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","thread_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","window_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192:0","window_number":0,"context_window_id":"01a2d5f1-0181-7cc3-87a2-05297a0aad07","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671328,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f1-0181-7cc3-87a2-04f717c3b192]
      session-id: [01a2d5f1-0181-7cc3-87a2-04f717c3b192]
      thread-id: [01a2d5f1-0181-7cc3-87a2-04f717c3b192]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","x-codex-window-id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192:0","x-codex-installation-id":"[removed]","turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","session_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","root_turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","x-codex-turn-metadata":{"$piece":"16"}}}'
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
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f1-01a9-7262-baf9-baedbeb0f8a3","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f1-01a9-7262-baf9-bafca816a5c1","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","create_time":1798885671.3375225,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d5f1-01a9-7262-baf9-bb06f9a894d7","role":"developer","content":[{"type":"input_text","text":"[[text#71:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","create_time":1798885671.3375237,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2d5f1-01a9-7262-baf9-bb1d98158a0a","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","create_time":1798885671.3375244,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 13: '{"type":"message","id":"msg_01a2d5f1-01a9-7262-baf9-bb2fb058bae4","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","create_time":1798885671.3375251,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2d5f1-01a9-7262-baf9-bb348684f83d","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#72:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","create_time":1798885671.3375256,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d5f1-01ab-7d81-9c1b-e5a83b2848ff","role":"user","content":[{"type":"input_text","text":"[[text#73:492]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","create_time":1798885671.3390462,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f1-0181-7cc3-87a2-04f717c3b192\",\"thread_id\":\"01a2d5f1-0181-7cc3-87a2-04f717c3b192\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-0198-79e1-838a-5888abd5be1c\",\"window_id\":\"01a2d5f1-0181-7cc3-87a2-04f717c3b192:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f1-0181-7cc3-87a2-05297a0aad07\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-0198-79e1-838a-5888abd5be1c\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671328,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671089,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","root_turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","x-codex-turn-metadata":{"$piece":"18"},"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e157fb174c0a49efac4c8d563b4aa501\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_aa3913e077654898b0d37c2437f2a274\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_aa3913e077654898b0d37c2437f2a274\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_aa3913e077654898b0d37c2437f2a274\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e157fb174c0a49efac4c8d563b4aa501\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {17: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 18: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-00af-7ce0-b3d3-708b3f32f561\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-00af-7ce0-b3d3-708b3f32f561\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671089,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f1-0181-7cc3-87a2-04f717c3b192:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","thread_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","window_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192:0","window_number":0,"context_window_id":"01a2d5f1-0181-7cc3-87a2-05297a0aad07","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671328,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f1-0181-7cc3-87a2-04f717c3b192]
      session-id: [01a2d5f1-0181-7cc3-87a2-04f717c3b192]
      thread-id: [01a2d5f1-0181-7cc3-87a2-04f717c3b192]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"19-20,11-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","x-codex-window-id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192:0","x-codex-installation-id":"[removed]","turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","session_id":"01a2d5f1-0181-7cc3-87a2-04f717c3b192","root_turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","x-codex-turn-metadata":{"$piece":"21"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_3b9b7b13a4d84f56bbc5428d0fe2079d\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_24cd224ca1624e44b601f9116c29fe39\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_24cd224ca1624e44b601f9116c29fe39\",\"delta\":\"[[text#74:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_24cd224ca1624e44b601f9116c29fe39\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#74:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_3b9b7b13a4d84f56bbc5428d0fe2079d\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {19: '{"type":"additional_tools","id":"at_01a2d5f1-01a9-7262-baf9-baedbeb0f8a3","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 20: '{"type":"message","id":"msg_01a2d5f1-01a9-7262-baf9-bafca816a5c1","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0198-79e1-838a-5888abd5be1c","create_time":1798885671.3375225,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f1-0181-7cc3-87a2-04f717c3b192\",\"thread_id\":\"01a2d5f1-0181-7cc3-87a2-04f717c3b192\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-0198-79e1-838a-5888abd5be1c\",\"window_id\":\"01a2d5f1-0181-7cc3-87a2-04f717c3b192:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f1-0181-7cc3-87a2-05297a0aad07\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-0198-79e1-838a-5888abd5be1c\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671328,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Which file is the lock manager in? @tier:routine @effort:low"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1160, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Which file is the lock manager in? @tier:routine @effort:low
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
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671636,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","root_turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","x-codex-turn-metadata":{"$piece":"25"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-ffdf-76e0-81ec-c1b49b80e075
        action: adapt
        model: gpt-6.2-sol
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {22: '{"type":"message","id":"msg_switchboard_aac2b31e0ae25041ad2c72d8ea9cb10b","role":"assistant","content":[{"type":"output_text","text":"[[text#75:129]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_aa3913e077654898b0d37c2437f2a274","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2d5f1-02ed-7da0-8d52-17c41265acd4","role":"user","content":[{"type":"input_text","text":"Which file is the lock manager in? @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","create_time":1798885671.661704,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671636,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671636,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,17,23-24,26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","root_turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","x-codex-turn-metadata":{"$piece":"27"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_c239e7d3a913476e8b57e97dd3f36638\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f24482f1c130408aaaf00685689e5bbc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f24482f1c130408aaaf00685689e5bbc\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f24482f1c130408aaaf00685689e5bbc\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_c239e7d3a913476e8b57e97dd3f36638\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {26: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671636,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Ok, go on. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1153, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Ok, go on. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 6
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
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671927,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-24,28-30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","root_turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","x-codex-turn-metadata":{"$piece":"31"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-ffdf-76e0-81ec-c1b49b80e075
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {28: '{"type":"message","id":"msg_switchboard_66ec4d9d31865272b0d98557093bf682","role":"assistant","content":[{"type":"output_text","text":"[[text#76:123]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","content_item_kinds":["unknown"]}}', 29: '{"type":"message","id":"msg_f24482f1c130408aaaf00685689e5bbc","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-02cc-7c22-ab28-86f4ca0f3ec4","content_item_kinds":["unknown"]}}', 30: '{"type":"message","id":"msg_01a2d5f1-040c-7151-8b97-58b67f3a0491","role":"user","content":[{"type":"input_text","text":"Ok, go on. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","create_time":1798885671.9483035,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-03ed-7843-aa56-108eb5bc70e5\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-03ed-7843-aa56-108eb5bc70e5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671927,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885671927,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,17,23-24,26,29-30,17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","root_turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","x-codex-turn-metadata":{"$piece":"32"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_fc98edea564143d0be573484c87b7558\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_bdd3dbcf7754476281ae752948bfce4b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_bdd3dbcf7754476281ae752948bfce4b\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_bdd3dbcf7754476281ae752948bfce4b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_fc98edea564143d0be573484c87b7558\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-03ed-7843-aa56-108eb5bc70e5\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-03ed-7843-aa56-108eb5bc70e5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885671927,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes, implement that fix. @tier:routine @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1159, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Yes, implement that fix. @tier:routine @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 11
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
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885672184,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-24,28-30,33-35"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","x-codex-turn-metadata":{"$piece":"36"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-ffdf-76e0-81ec-c1b49b80e075
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {33: '{"type":"message","id":"msg_switchboard_bfaa92bdbcc65e72a07d893558c36bb8","role":"assistant","content":[{"type":"output_text","text":"[[text#77:135]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","content_item_kinds":["unknown"]}}', 34: '{"type":"message","id":"msg_bdd3dbcf7754476281ae752948bfce4b","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-03ed-7843-aa56-108eb5bc70e5","content_item_kinds":["unknown"]}}', 35: '{"type":"message","id":"msg_01a2d5f1-0512-79d2-b45b-2b455216b86b","role":"user","content":[{"type":"input_text","text":"Yes, implement that fix. @tier:routine @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","create_time":1798885672.21073,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885672184,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885672184,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,17,23-24,26,29-30,17,34-35"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","x-codex-turn-metadata":{"$piece":"37"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_572a44c5d8aa4e7da27dcbc269ef4449\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_6a627a3e1b824700b4966ba8a1c68f05\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_6a627a3e1b824700b4966ba8a1c68f05\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_6a627a3e1b824700b4966ba8a1c68f05\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_572a44c5d8aa4e7da27dcbc269ef4449\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885672184,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1165, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 6
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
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
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885672455,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-24,28-30,33-35,38-40"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","root_turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-turn-metadata":{"$piece":"41"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-ffdf-76e0-81ec-c1b49b80e075
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {38: '{"type":"message","id":"msg_switchboard_0100ea027645552dbdc964ce3595fdb5","role":"assistant","content":[{"type":"output_text","text":"[[text#78:66]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","content_item_kinds":["unknown"]}}', 39: '{"type":"message","id":"msg_6a627a3e1b824700b4966ba8a1c68f05","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-04ee-7e30-8d43-57a6bf45ebb7","content_item_kinds":["unknown"]}}', 40: '{"type":"message","id":"msg_01a2d5f1-0633-7d51-b67f-bdedc0895e6d","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","create_time":1798885672.49919,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 41: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-05fa-7231-a5b6-e9d0e1510418\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-05fa-7231-a5b6-e9d0e1510418\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885672455,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885672455,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,17,23-24,26,29-30,17,34-35,39-40,42"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","root_turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-turn-metadata":{"$piece":"43"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_19d5b56c128f427e9f90a740efe65339\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_e65fede115934c0c8316d796bfd292fa\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_e65fede115934c0c8316d796bfd292fa\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_e65fede115934c0c8316d796bfd292fa\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_19d5b56c128f427e9f90a740efe65339\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {42: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 43: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-05fa-7231-a5b6-e9d0e1510418\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-05fa-7231-a5b6-e9d0e1510418\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885672455,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"It still deadlocks. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1156, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 7
      question:
        provider: typesafe
        task: It still deadlocks. @vague @kind:correction
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 11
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
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885672791,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-24,28-30,33-35,38-40,44-46"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","root_turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","x-codex-turn-metadata":{"$piece":"47"},"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-ffdf-76e0-81ec-c1b49b80e075
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {44: '{"type":"message","id":"msg_switchboard_66aa8e9d599a5af488d1bf3cc17c0f93","role":"assistant","content":[{"type":"output_text","text":"[[text#79:127]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","content_item_kinds":["unknown"]}}', 45: '{"type":"message","id":"msg_e65fede115934c0c8316d796bfd292fa","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-05fa-7231-a5b6-e9d0e1510418","content_item_kinds":["unknown"]}}', 46: '{"type":"message","id":"msg_01a2d5f1-0779-7281-b9e7-389bd3b5fe84","role":"user","content":[{"type":"input_text","text":"It still deadlocks. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","create_time":1798885672.8256123,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 47: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-0747-7a12-88c4-d0b9325d8153\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-0747-7a12-88c4-d0b9325d8153\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885672791,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","agent_name":"[[text#34:5]]","turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","window_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","window_number":0,"context_window_id":"01a2d5f0-ffe1-7d50-b417-a1406d134490","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885672791,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      session-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      thread-id: [01a2d5f0-ffdf-76e0-81ec-c1b49b80e075]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1,48,3,49,5-7,17,23-24,26,29-30,17,34-35,39-40,42,45-46,50"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","root_turn_id":"01a2d5f1-0747-7a12-88c4-d0b9325d8153","x-codex-turn-metadata":{"$piece":"51"},"session_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0","thread_id":"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_781c55b47f86459886bf5258d9caf3f8\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9dd0e6f7ccd9434c9e1c0c8b97e8b960\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9dd0e6f7ccd9434c9e1c0c8b97e8b960\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9dd0e6f7ccd9434c9e1c0c8b97e8b960\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_781c55b47f86459886bf5258d9caf3f8\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 7
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {48: '{"type":"message","id":"msg_01a2d5f1-0119-7710-8259-5a85f04f00d8","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.1930113,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 49: '{"type":"message","id":"msg_01a2d5f1-0119-7710-8259-5aa465489a3d","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#8:861]]\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f1-00af-7ce0-b3d3-708b3f32f561","create_time":1798885671.1930132,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 50: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 51: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"thread_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f1-0747-7a12-88c4-d0b9325d8153\",\"window_id\":\"01a2d5f0-ffdf-76e0-81ec-c1b49b80e075:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ffe1-7d50-b417-a1406d134490\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f1-0747-7a12-88c4-d0b9325d8153\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885672791,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
