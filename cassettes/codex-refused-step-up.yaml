begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:29:22Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A step up to a model that the provider refuses gives way to the strongest tier that is left.
  expect:
    routes:
    - first gpt-6.2-sol / medium
    - follow-up gpt-6.3-astra / xhigh
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / max
    classifierCalls: 3
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885764759},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2d5f2-7457-7150-9d61-3d37c2ae7741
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
      x-codex-window-id: ['01a2d5f2-776f-7891-90e8-63a2ba3af83e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","thread_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","window_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e:0","window_number":0,"context_window_id":"01a2d5f2-7772-7441-bceb-4a258f9b82bd","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885767086,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-776f-7891-90e8-63a2ba3af83e]
      session-id: [01a2d5f2-776f-7891-90e8-63a2ba3af83e]
      thread-id: [01a2d5f2-776f-7891-90e8-63a2ba3af83e]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","session_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","x-codex-window-id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e:0","thread_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","root_turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","x-codex-turn-metadata":{"$piece":"8"}}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f2-77bb-7b41-ad08-340d887ed140","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f2-77bb-7b41-ad08-34161f06aedd","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","create_time":1798885767.0996,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f2-77bb-7b41-ad08-342a5d4f2f81","role":"developer","content":[{"type":"input_text","text":"[[text#60:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","create_time":1798885767.0996017,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d5f2-77bb-7b41-ad08-3430e615c41e","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","create_time":1798885767.0996025,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f2-77bb-7b41-ad08-34468964a998","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","create_time":1798885767.0996037,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f2-77bb-7b41-ad08-34569fdbbeb7","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#65:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","create_time":1798885767.0996046,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f2-77bf-7492-a94b-d48eac6bed9d","role":"user","content":[{"type":"input_text","text":"[[text#66:491]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","create_time":1798885767.1033216,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-776f-7891-90e8-63a2ba3af83e\",\"thread_id\":\"01a2d5f2-776f-7891-90e8-63a2ba3af83e\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-77a6-7e23-8774-c2e93c2264e0\",\"window_id\":\"01a2d5f2-776f-7891-90e8-63a2ba3af83e:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7772-7441-bceb-4a258f9b82bd\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-77a6-7e23-8774-c2e93c2264e0\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885767086,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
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
      arrived: 2
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 294
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-776f-7891-90e8-63a2ba3af83e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","thread_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","window_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e:0","window_number":0,"context_window_id":"01a2d5f2-7772-7441-bceb-4a258f9b82bd","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885767086,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-776f-7891-90e8-63a2ba3af83e]
      session-id: [01a2d5f2-776f-7891-90e8-63a2ba3af83e]
      thread-id: [01a2d5f2-776f-7891-90e8-63a2ba3af83e]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","session_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","x-codex-window-id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e:0","thread_id":"01a2d5f2-776f-7891-90e8-63a2ba3af83e","root_turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_cc5b6c503cad43289063d1237e5333cb\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c064b5dea9fb4412bfbdf5d4b5adc966\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c064b5dea9fb4412bfbdf5d4b5adc966\",\"delta\":\"[[text#67:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c064b5dea9fb4412bfbdf5d4b5adc966\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#67:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_cc5b6c503cad43289063d1237e5333cb\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f2-77bb-7b41-ad08-340d887ed140","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f2-77bb-7b41-ad08-34161f06aedd","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-77a6-7e23-8774-c2e93c2264e0","create_time":1798885767.0996,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-776f-7891-90e8-63a2ba3af83e\",\"thread_id\":\"01a2d5f2-776f-7891-90e8-63a2ba3af83e\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-77a6-7e23-8774-c2e93c2264e0\",\"window_id\":\"01a2d5f2-776f-7891-90e8-63a2ba3af83e:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7772-7441-bceb-4a258f9b82bd\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-77a6-7e23-8774-c2e93c2264e0\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885767086,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885766558,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-turn-metadata":{"$piece":"19"},"session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024"}}'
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
        conversation: 01a2d5f2-7457-7150-9d61-3d37c2ae7741
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d5f2-766d-7d52-ad74-dae1619f5749","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#68:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#69:556]]","strict":false,"parameters":"[[json#70:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d5f2-766d-7d52-ad74-dafa40cd4416","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.765425,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d5f2-766d-7d52-ad74-db08c468d878","role":"developer","content":[{"type":"input_text","text":"[[text#71:588]]"},{"type":"input_text","text":"[[text#72:4070+96]]"},{"type":"input_text","text":"[[text#73:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.7654262,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d5f2-766d-7d52-ad74-db10ab072af3","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.765427,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d5f2-766d-7d52-ad74-db25c8a720fa","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.7654278,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d5f2-766d-7d52-ad74-db3e382cb306","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.7654285,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d5f2-76aa-73c2-8fc4-748b2b11d52a","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.826594,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"thread_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-758b-7c01-8c38-eeb911ddb024\",\"window_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7458-7ac2-85ce-7cc10c66430a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-758b-7c01-8c38-eeb911ddb024\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885766558,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885766558,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-turn-metadata":{"$piece":"21"},"session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2348e2ce412a4384a9d1fed2db8afcd3\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_3d3e2adc0b2a45d689b0c45e28eeae67\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_3d3e2adc0b2a45d689b0c45e28eeae67\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_3d3e2adc0b2a45d689b0c45e28eeae67\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2348e2ce412a4384a9d1fed2db8afcd3\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"thread_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-758b-7c01-8c38-eeb911ddb024\",\"window_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7458-7ac2-85ce-7cc10c66430a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-758b-7c01-8c38-eeb911ddb024\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885766558,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1166, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3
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
      id: 3
      verdict: {tier: demanding, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885767831,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","x-codex-installation-id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-turn-metadata":{"$piece":"25"},"x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f2-7457-7150-9d61-3d37c2ae7741
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {22: '{"type":"message","id":"msg_switchboard_05d1b755aba75377a50e16febf62b7fa","role":"assistant","content":[{"type":"output_text","text":"[[text#75:135]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_3d3e2adc0b2a45d689b0c45e28eeae67","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2d5f2-7b07-79f2-a929-a8d5d3ca4a39","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","create_time":1798885767.9430182,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"thread_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc\",\"window_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7458-7ac2-85ce-7cc10c66430a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885767831,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885767831,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"12,26,14,27,16-18,20,23-24,28"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","x-codex-installation-id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-turn-metadata":{"$piece":"29"},"x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741"}}'
  response:
    status: {code: 400, message: Bad Request}
    headers:
      content-type: [application/json]
    body: {string: '{"error": {"message": "Your plan does not include this model."}}'}
    chunks: [64]
    notes:
      id: 3
      delivery: {status: 503, edited: true}
    pieces: {26: '{"type":"message","id":"msg_01a2d5f2-766d-7d52-ad74-dafa40cd4416","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.765425,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 27: '{"type":"message","id":"msg_01a2d5f2-766d-7d52-ad74-db10ab072af3","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#8:861]]\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-758b-7c01-8c38-eeb911ddb024","create_time":1798885766.765427,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 28: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"thread_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc\",\"window_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7458-7ac2-85ce-7cc10c66430a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885767831,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885767831,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","x-codex-installation-id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-turn-metadata":{"$piece":"25"},"x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f2-7457-7150-9d61-3d37c2ae7741
        action: keep
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      avoided:
        refused: [gpt-6.3-astra]
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885767831,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,23-24,30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","root_turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","x-codex-installation-id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","x-codex-turn-metadata":{"$piece":"31"},"x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_77f2d502bf404ab387f345fbcb49981a\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4fc6e72710f640bcbd559e0f6ecdad48\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4fc6e72710f640bcbd559e0f6ecdad48\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4fc6e72710f640bcbd559e0f6ecdad48\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_77f2d502bf404ab387f345fbcb49981a\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {30: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"thread_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc\",\"window_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7458-7ac2-85ce-7cc10c66430a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885767831,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1023, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol]
        ms: 13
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
      verdict: {tier: standard, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885768820,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-24,32-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","root_turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","x-codex-turn-metadata":{"$piece":"35"},"turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f2-7457-7150-9d61-3d37c2ae7741
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
      avoided:
        refused: [gpt-6.3-astra]
    pieces: {32: '{"type":"message","id":"msg_switchboard_9e0569d41a625c0e95c3feb253c6d038","role":"assistant","content":[{"type":"output_text","text":"[[text#76:147]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","content_item_kinds":["unknown"]}}', 33: '{"type":"message","id":"msg_4fc6e72710f640bcbd559e0f6ecdad48","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-7a6f-74f2-bdc2-6ba2d4afa5cc","content_item_kinds":["unknown"]}}', 34: '{"type":"message","id":"msg_01a2d5f2-7eb7-7492-b2b3-67a9100ac962","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","create_time":1798885768.8874063,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 35: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"thread_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-7e57-78a1-9ce4-6108450dc187\",\"window_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7458-7ac2-85ce-7cc10c66430a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-7e57-78a1-9ce4-6108450dc187\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885768820,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f2-7457-7150-9d61-3d37c2ae7741:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","agent_name":"[[text#34:5]]","turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","window_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0","window_number":0,"context_window_id":"01a2d5f2-7458-7ac2-85ce-7cc10c66430a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885768820,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      session-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      thread-id: [01a2d5f2-7457-7150-9d61-3d37c2ae7741]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,23-24,30,33-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","session_id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741","root_turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","x-codex-turn-metadata":{"$piece":"36"},"turn_id":"01a2d5f2-7e57-78a1-9ce4-6108450dc187","x-codex-window-id":"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_20b1fd7b8b1f4b54a06b668a6d0348a0\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_2e0143bfa5cd4c72a46ef048e4373b5d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_2e0143bfa5cd4c72a46ef048e4373b5d\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_2e0143bfa5cd4c72a46ef048e4373b5d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_20b1fd7b8b1f4b54a06b668a6d0348a0\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"thread_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f2-7e57-78a1-9ce4-6108450dc187\",\"window_id\":\"01a2d5f2-7457-7150-9d61-3d37c2ae7741:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f2-7458-7ac2-85ce-7cc10c66430a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f2-7e57-78a1-9ce4-6108450dc187\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885768820,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
