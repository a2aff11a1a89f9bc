begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:51:00Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Effort follows the work across launches, and a harder task steps the model up.
  expect:
    routes:
    - first gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / high
    - continuation gpt-6.2-sol / high
    - follow-up gpt-6.2-sol / high
    - follow-up gpt-6.3-astra / xhigh
    classifierCalls: 4
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894264151},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d674-237b-76f2-a0d8-6853ca10dd0d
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
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1134, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 406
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
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894265330,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","x-codex-turn-metadata":{"$piece":"8"},"thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","x-codex-installation-id":"[removed]","turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","root_turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d674-237b-76f2-a0d8-6853ca10dd0d
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16039, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d674-24ea-7633-9a03-544f51f4f105","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d674-24ea-7633-9a03-5453978e8ce1","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","create_time":1798894265.5786703,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d674-24ea-7633-9a03-546dcf0901b5","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4070+96]]"},{"type":"input_text","text":"[[text#70:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","create_time":1798894265.5786717,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d674-24ea-7633-9a03-547c866b9bba","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","create_time":1798894265.5786724,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d674-24ea-7633-9a03-548d1e304295","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","create_time":1798894265.578673,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d674-24ea-7633-9a03-549fa65b367a","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","create_time":1798894265.5786736,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d674-252c-7701-8669-8e033fcce960","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","create_time":1798894265.6445525,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894265330,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894265330,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","x-codex-turn-metadata":{"$piece":"10"},"thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","x-codex-installation-id":"[removed]","turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","root_turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e5b1e74e130e407d8aab435e465e2876\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_5949588d3125492db51cbb33ce59b156\",\"summary\":[],\"encrypted_content\":\"Ct0[[text#75:73]]\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_58b8e6e81009418a914364c31bd172b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_58b8e6e81009418a914364c31bd172b0\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_58b8e6e81009418a914364c31bd172b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e5b1e74e130e407d8aab435e465e2876\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14527,\"output_tokens\":5,\"total_tokens\":14532,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14521}}}}\n\n"
    chunks: [139, 201, 204, 154, 249, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 14527, cachedInputTokens: 0, cacheWriteTokens: 14521, outputTokens: 5}
    pieces: {9: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 10: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894265330,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894272176},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d674-237b-76f2-a0d8-6853ca10dd0d
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"control":{"owner":"router","standing":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"}},"lastDecision":{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:51:07.403Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":406.2},"history":[{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:51:07.403Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":406.2}],"routeDecision":{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:51:07.403Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":406.2},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"7d05f","model":"gpt-6.2-sol","effort":"medium","carrier":"update"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"That is wrong. @vague @kind:correction @think @shell true"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1241, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: That is wrong. @vague @kind:correction @think @shell true
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 530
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894273197,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-turn-metadata":{"$piece":"14"},"x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d674-237b-76f2-a0d8-6853ca10dd0d
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14532, cached: true, forAnHour: false, expected: 14521}
    pieces: {11: '{"type":"reasoning","id":"rs_5949588d3125492db51cbb33ce59b156","summary":[],"content":null,"encrypted_content":"Ct0[[text#75:73]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d"}}', 12: '{"type":"message","id":"msg_58b8e6e81009418a914364c31bd172b0","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","content_item_kinds":["unknown"]}}', 13: '{"type":"message","id":"msg_01a2d674-43c7-7081-ab81-05bd16779404","role":"user","content":[{"type":"input_text","text":"That is wrong. @vague @kind:correction @think @shell true"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","create_time":1798894273.4798152,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 14: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-423e-74a2-8505-2b2612abe26b\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d674-423e-74a2-8505-2b2612abe26b\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894273197,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894273197,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,11-13,15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-turn-metadata":{"$piece":"16"},"x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_350a852273284aeea26d8403572b6a53\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_738cf8598acb4c09b5d6faf0ab895f74\",\"summary\":[],\"encrypted_content\":\"Ct0[[text#75:73]]\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_6ab34501bbec4788bf2f298f2b9cbbae\",\"name\":\"exec\",\"input\":\"[[json#76:51]]\",\"call_id\":\"call_c531a1e413064cd89beb56c31291c8ca\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_350a852273284aeea26d8403572b6a53\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14586,\"output_tokens\":5,\"total_tokens\":14591,\"input_tokens_details\":{\"cached_tokens\":14521,\"cache_write_tokens\":59}}}}\n\n"
    chunks: [139, 201, 245, 305]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 14586, cachedInputTokens: 14521, cacheWriteTokens: 59, outputTokens: 5}
    pieces: {15: '{"type":"configuration_update","reasoning":{"effort":"high"}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-423e-74a2-8505-2b2612abe26b\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d674-423e-74a2-8505-2b2612abe26b\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894273197,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894273197,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13,17-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-installation-id":"[removed]","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","x-codex-turn-metadata":{"$piece":"14"},"session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2d674-237b-76f2-a0d8-6853ca10dd0d
        action: keep
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {17: '{"type":"reasoning","id":"rs_738cf8598acb4c09b5d6faf0ab895f74","summary":[],"content":null,"encrypted_content":"Ct0[[text#75:73]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b"}}', 18: '{"type":"custom_tool_call","id":"ctc_6ab34501bbec4788bf2f298f2b9cbbae","call_id":"call_c531a1e413064cd89beb56c31291c8ca","name":"exec","input":"[[json#76:51]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b"}}', 19: '{"type":"custom_tool_call_output","id":"ctco_01a2d674-5c6d-72b1-8229-4d37aaf6f6d1","call_id":"call_c531a1e413064cd89beb56c31291c8ca","output":[{"type":"input_text","text":"[[text#77:46]]\n"},{"type":"input_text","text":"[[text#78:104]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","create_time":1798894279.7896156}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894273197,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,11-13,15,17-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-installation-id":"[removed]","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","x-codex-turn-metadata":{"$piece":"16"},"session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0de4639374714996b31e0a647f2f45be\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_dfcf60ffb6ec4cc3b6450488fd7f3a87\",\"summary\":[],\"encrypted_content\":\"Ct0[[text#75:73]]\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_5c42f2fcf4844226ba0cd5b5da2d4ab9\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_5c42f2fcf4844226ba0cd5b5da2d4ab9\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_5c42f2fcf4844226ba0cd5b5da2d4ab9\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0de4639374714996b31e0a647f2f45be\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14690,\"output_tokens\":5,\"total_tokens\":14695,\"input_tokens_details\":{\"cached_tokens\":14580,\"cache_write_tokens\":110}}}}\n\n"
    chunks: [139, 201, 204, 154, 249, 306]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 14690, cachedInputTokens: 14580, cacheWriteTokens: 110, outputTokens: 5}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894282275},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d674-237b-76f2-a0d8-6853ca10dd0d
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"control":{"owner":"router","standing":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"}},"lastDecision":{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-423e-74a2-8505-2b2612abe26b","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T12:51:18.783Z","turnDetection":"native","origin":"correction","classifierMs":530.2,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"history":[{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:51:07.403Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":406.2},{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-423e-74a2-8505-2b2612abe26b","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T12:51:18.783Z","turnDetection":"native","origin":"correction","classifierMs":530.2,"previous":{"model":"gpt-6.2-sol","effort":"medium"}}],"routeDecision":{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-423e-74a2-8505-2b2612abe26b","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T12:51:18.783Z","turnDetection":"native","origin":"correction","classifierMs":530.2,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"corrections":1,"updates":[{"index":6,"digest":"7d05f","model":"gpt-6.2-sol","effort":"medium","carrier":"update"},{"index":9,"digest":"b3a18","model":"gpt-6.2-sol","effort":"high","restates":true,"carrier":"update"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1233, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 167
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
      verdict: {tier: standard, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894283668,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13,17-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","root_turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","x-codex-turn-metadata":{"$piece":"23"},"session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","x-codex-installation-id":"[removed]","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d674-237b-76f2-a0d8-6853ca10dd0d
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14695, cached: true, forAnHour: false, expected: 14690}
    pieces: {20: '{"type":"reasoning","id":"rs_dfcf60ffb6ec4cc3b6450488fd7f3a87","summary":[],"content":null,"encrypted_content":"Ct0[[text#75:73]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b"}}', 21: '{"type":"message","id":"msg_5c42f2fcf4844226ba0cd5b5da2d4ab9","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-423e-74a2-8505-2b2612abe26b","content_item_kinds":["unknown"]}}', 22: '{"type":"message","id":"msg_01a2d674-6c0f-7712-97ae-4b30e2b8f53c","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","create_time":1798894283.79198,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-6b40-71c0-8864-20c443f6b7ee\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d674-6b40-71c0-8864-20c443f6b7ee\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894283668,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894283668,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,11-13,15,17-22,15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","root_turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","x-codex-turn-metadata":{"$piece":"24"},"session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","x-codex-installation-id":"[removed]","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b38fa2ca223f49138ddb94fe91b9facb\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_703f302393614d5e971045b07019d209\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_703f302393614d5e971045b07019d209\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_703f302393614d5e971045b07019d209\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b38fa2ca223f49138ddb94fe91b9facb\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14741,\"output_tokens\":5,\"total_tokens\":14746,\"input_tokens_details\":{\"cached_tokens\":14690,\"cache_write_tokens\":45}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 14741, cachedInputTokens: 14690, cacheWriteTokens: 45, outputTokens: 5}
    pieces: {24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-6b40-71c0-8864-20c443f6b7ee\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d674-6b40-71c0-8864-20c443f6b7ee\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894283668,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894291681},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d674-237b-76f2-a0d8-6853ca10dd0d
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"control":{"owner":"router","standing":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"}},"lastDecision":{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-6b40-71c0-8864-20c443f6b7ee","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T12:51:28.222Z","turnDetection":"native","classifierMs":167.5},"history":[{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-23e0-7b92-9d9c-1aed9f39fd2d","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T12:51:07.403Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":406.2},{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-423e-74a2-8505-2b2612abe26b","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T12:51:18.783Z","turnDetection":"native","origin":"correction","classifierMs":530.2,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-6b40-71c0-8864-20c443f6b7ee","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2027-01-02T12:51:28.222Z","turnDetection":"native","classifierMs":167.5}],"routeDecision":{"conversationId":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","turnId":"01a2d674-423e-74a2-8505-2b2612abe26b","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T12:51:18.783Z","turnDetection":"native","origin":"correction","classifierMs":530.2,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"7d05f","model":"gpt-6.2-sol","effort":"medium","carrier":"update"},{"index":9,"digest":"b3a18","model":"gpt-6.2-sol","effort":"high","restates":true,"carrier":"update"},{"index":15,"digest":"4e14b","model":"gpt-6.2-sol","effort":"high","restates":true,"carrier":"update"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1247, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 678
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
      verdict: {tier: demanding, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894293219,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13,17-22,25-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","root_turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"27"},"x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d674-237b-76f2-a0d8-6853ca10dd0d
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14746, cached: true, forAnHour: false, expected: 14735}
    pieces: {25: '{"type":"message","id":"msg_703f302393614d5e971045b07019d209","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-6b40-71c0-8864-20c443f6b7ee","content_item_kinds":["unknown"]}}', 26: '{"type":"message","id":"msg_01a2d674-9143-7333-9004-ebd955cab5c8","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","create_time":1798894293.3155465,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-90ab-7202-84f3-583039b8320b\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d674-90ab-7202-84f3-583039b8320b\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894293219,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-237b-76f2-a0d8-6853ca10dd0d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","agent_name":"[[text#41:5]]","turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","window_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","window_number":0,"context_window_id":"01a2d674-2383-7e63-bf84-881290808b8d","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894293219,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      session-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      thread-id: [01a2d674-237b-76f2-a0d8-6853ca10dd0d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1-7,9,11-13,15,17-22,15,25,29-31,26,32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","thread_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d","root_turn_id":"01a2d674-90ab-7202-84f3-583039b8320b","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"33"},"x-codex-window-id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0","session_id":"01a2d674-237b-76f2-a0d8-6853ca10dd0d"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_628f88ffd04e4bef9c4cd2512fb17911\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_ce71d5d4549b4cbf9dc5e3e365251fa6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_ce71d5d4549b4cbf9dc5e3e365251fa6\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_ce71d5d4549b4cbf9dc5e3e365251fa6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_628f88ffd04e4bef9c4cd2512fb17911\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19982,\"output_tokens\":5,\"total_tokens\":19987,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":19976}}}}\n\n"
    chunks: [141, 204, 154, 249, 306]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 19982, cachedInputTokens: 0, cacheWriteTokens: 19976, outputTokens: 5}
    pieces: {28: '"<model_instructions>\nYou are now gpt-6.3-astra.\nThese instructions take the place of your earlier base instructions:\n\n[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]\n</model_instructions>"', 29: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"28"}}]}', 30: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#71:1261]]</multi_agent_role>"}]}', 31: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}]}', 32: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"thread_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-90ab-7202-84f3-583039b8320b\",\"window_id\":\"01a2d674-237b-76f2-a0d8-6853ca10dd0d:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-2383-7e63-bf84-881290808b8d\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d674-90ab-7202-84f3-583039b8320b\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894293219,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\"}"'}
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
