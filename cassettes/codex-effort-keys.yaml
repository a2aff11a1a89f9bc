begin: cassette
version: 1
metadata:
  format: 2
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2026-12-30T03:56:54Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: The key for more effort starts from the routed one, and `auto` gives that back.
  expect:
    routes:
    - first gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / high
    - follow-up gpt-6.2-sol / medium
    classifierCalls: 3
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2c518-0c12-7e22-b00f-f5aebd9eb9a0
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
        ms: 70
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
      x-codex-window-id: ['01a2c518-0def-7cd1-b335-7f54bb0682ce:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce","thread_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce","agent_name":"[[text#34:5]]","turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","window_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce:0","window_number":0,"context_window_id":"01a2c518-0df2-7942-8bfb-e623c2fdfa41","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603017741,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0def-7cd1-b335-7f54bb0682ce]
      session-id: [01a2c518-0def-7cd1-b335-7f54bb0682ce]
      thread-id: [01a2c518-0def-7cd1-b335-7f54bb0682ce]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0def-7cd1-b335-7f54bb0682ce","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","session_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce","x-codex-window-id":"01a2c518-0def-7cd1-b335-7f54bb0682ce:0","root_turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","thread_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2c518-0e12-7b21-acf4-bdd327676728","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2c518-0e12-7b21-acf4-bdef2527e2b9","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","create_time":1798603017.7462454,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2c518-0e12-7b21-acf4-bdfe014f7b9b","role":"developer","content":[{"type":"input_text","text":"[[text#60:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","create_time":1798603017.746247,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2c518-0e12-7b21-acf4-be0619fb2711","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","create_time":1798603017.7462482,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2c518-0e12-7b21-acf4-be1f31c76e2a","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","create_time":1798603017.7462492,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2c518-0e12-7b21-acf4-be2546b94349","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#65:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","create_time":1798603017.7462504,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2c518-0e19-7430-b747-966413768a0e","role":"user","content":[{"type":"input_text","text":"[[text#66:491]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","create_time":1798603017.7530408,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0def-7cd1-b335-7f54bb0682ce\",\"thread_id\":\"01a2c518-0def-7cd1-b335-7f54bb0682ce\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-0e03-7600-9bc5-5e192b639776\",\"window_id\":\"01a2c518-0def-7cd1-b335-7f54bb0682ce:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0df2-7942-8bfb-e623c2fdfa41\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-0e03-7600-9bc5-5e192b639776\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603017741,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","agent_name":"[[text#34:5]]","turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","window_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","window_number":0,"context_window_id":"01a2c518-0c19-7c80-921f-8cac1767259a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603017465,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      session-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      thread-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","x-codex-turn-metadata":{"$piece":"16"},"thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-installation-id":"[removed]","root_turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0"}}'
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
        conversation: 01a2c518-0c12-7e22-b00f-f5aebd9eb9a0
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {9: '{"type":"additional_tools","id":"at_01a2c518-0d49-7af1-bd34-5592edf9d3f5","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#67:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#68:556]]","strict":false,"parameters":"[[json#69:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2c518-0d49-7af1-bd34-55a790f66f33","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","create_time":1798603017.5459323,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2c518-0d49-7af1-bd34-55b07fc14a5b","role":"developer","content":[{"type":"input_text","text":"[[text#70:588]]"},{"type":"input_text","text":"[[text#71:4070+96]]"},{"type":"input_text","text":"[[text#72:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","create_time":1798603017.545934,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 12: '{"type":"message","id":"msg_01a2c518-0d49-7af1-bd34-55c7b8f4d3a7","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","create_time":1798603017.545935,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 13: '{"type":"message","id":"msg_01a2c518-0d49-7af1-bd34-55de6c3271bf","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","create_time":1798603017.545936,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2c518-0d49-7af1-bd34-55ea65f28e80","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#73:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","create_time":1798603017.545937,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2c518-0d64-7b72-a75c-62dcf3002560","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","create_time":1798603017.5728023,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"thread_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-0ced-7ff1-855b-b14e51c0b8b5\",\"window_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0c19-7c80-921f-8cac1767259a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-0ced-7ff1-855b-b14e51c0b8b5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603017465,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c518-0def-7cd1-b335-7f54bb0682ce:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce","thread_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce","agent_name":"[[text#34:5]]","turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","window_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce:0","window_number":0,"context_window_id":"01a2c518-0df2-7942-8bfb-e623c2fdfa41","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603017741,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0def-7cd1-b335-7f54bb0682ce]
      session-id: [01a2c518-0def-7cd1-b335-7f54bb0682ce]
      thread-id: [01a2c518-0def-7cd1-b335-7f54bb0682ce]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"17-18,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0def-7cd1-b335-7f54bb0682ce","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","session_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce","x-codex-window-id":"01a2c518-0def-7cd1-b335-7f54bb0682ce:0","root_turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","x-codex-turn-metadata":{"$piece":"19"},"x-codex-installation-id":"[removed]","thread_id":"01a2c518-0def-7cd1-b335-7f54bb0682ce"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_da9820ed400645a3a741722db06201d0\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_1ae36e1e746043d5811849b26dc73e22\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_1ae36e1e746043d5811849b26dc73e22\",\"delta\":\"[[text#74:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_1ae36e1e746043d5811849b26dc73e22\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#74:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_da9820ed400645a3a741722db06201d0\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {17: '{"type":"additional_tools","id":"at_01a2c518-0e12-7b21-acf4-bdd327676728","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 18: '{"type":"message","id":"msg_01a2c518-0e12-7b21-acf4-bdef2527e2b9","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0e03-7600-9bc5-5e192b639776","create_time":1798603017.7462454,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0def-7cd1-b335-7f54bb0682ce\",\"thread_id\":\"01a2c518-0def-7cd1-b335-7f54bb0682ce\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-0e03-7600-9bc5-5e192b639776\",\"window_id\":\"01a2c518-0def-7cd1-b335-7f54bb0682ce:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0df2-7942-8bfb-e623c2fdfa41\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-0e03-7600-9bc5-5e192b639776\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603017741,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","agent_name":"[[text#34:5]]","turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","window_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","window_number":0,"context_window_id":"01a2c518-0c19-7c80-921f-8cac1767259a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603017465,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      session-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      thread-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","x-codex-turn-metadata":{"$piece":"21"},"thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-installation-id":"[removed]","root_turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_6c68a90ce59042859ead81bec630162e\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_77978228398e4e4c9a0769b4e7772198\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_77978228398e4e4c9a0769b4e7772198\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_77978228398e4e4c9a0769b4e7772198\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_6c68a90ce59042859ead81bec630162e\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"thread_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-0ced-7ff1-855b-b14e51c0b8b5\",\"window_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0c19-7c80-921f-8cac1767259a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-0ced-7ff1-855b-b14e51c0b8b5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603017465,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1152, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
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
      id: 3
      verdict: {tier: standard, reason: manual}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","agent_name":"[[text#34:5]]","turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","window_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","window_number":0,"context_window_id":"01a2c518-0c19-7c80-921f-8cac1767259a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603018280,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto+1","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      session-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      thread-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto+1","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-turn-metadata":{"$piece":"25"},"x-codex-installation-id":"[removed]","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-window-id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","root_turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2c518-0c12-7e22-b00f-f5aebd9eb9a0
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {22: '{"type":"message","id":"msg_switchboard_62989b6d4b9f5a65aae7746433221777","role":"assistant","content":[{"type":"output_text","text":"[[text#75:135]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_77978228398e4e4c9a0769b4e7772198","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-0ced-7ff1-855b-b14e51c0b8b5","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2c518-103f-7c92-a8a5-62f7db2c77fb","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","create_time":1798603018.3036325,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"thread_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-101e-7612-95ad-fc60c78ce7e1\",\"window_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0c19-7c80-921f-8cac1767259a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-101e-7612-95ad-fc60c78ce7e1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603018280,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto+1\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","agent_name":"[[text#34:5]]","turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","window_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","window_number":0,"context_window_id":"01a2c518-0c19-7c80-921f-8cac1767259a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603018280,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      session-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      thread-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20,23-24,26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-turn-metadata":{"$piece":"27"},"x-codex-installation-id":"[removed]","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-window-id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","root_turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_ee904a4b86414a4fa4c7024c42747006\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9e7760a7e0ac4d00b31831ec9598949a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9e7760a7e0ac4d00b31831ec9598949a\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9e7760a7e0ac4d00b31831ec9598949a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_ee904a4b86414a4fa4c7024c42747006\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {26: '{"type":"configuration_update","reasoning":{"effort":"high"}}', 27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"thread_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-101e-7612-95ad-fc60c78ce7e1\",\"window_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0c19-7c80-921f-8cac1767259a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-101e-7612-95ad-fc60c78ce7e1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603018280,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1152, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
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
      verdict: {tier: standard, reason: manual}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","agent_name":"[[text#34:5]]","turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5","window_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","window_number":0,"context_window_id":"01a2c518-0c19-7c80-921f-8cac1767259a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603018529,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      session-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      thread-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15,22-24,28-30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"31"},"thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-window-id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","x-codex-installation-id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5","root_turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2c518-0c12-7e22-b00f-f5aebd9eb9a0
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {28: '{"type":"message","id":"msg_switchboard_20ee43c2ee465a9796d55117714a7bb4","role":"assistant","content":[{"type":"output_text","text":"[[text#76:81]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","content_item_kinds":["unknown"]}}', 29: '{"type":"message","id":"msg_9e7760a7e0ac4d00b31831ec9598949a","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-101e-7612-95ad-fc60c78ce7e1","content_item_kinds":["unknown"]}}', 30: '{"type":"message","id":"msg_01a2c518-1135-7ff0-ae96-8da95337f791","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5","create_time":1798603018.5490909,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"thread_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-1118-7422-9bbf-a06226b62ff5\",\"window_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0c19-7c80-921f-8cac1767259a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-1118-7422-9bbf-a06226b62ff5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603018529,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","agent_name":"[[text#34:5]]","turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5","window_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","window_number":0,"context_window_id":"01a2c518-0c19-7c80-921f-8cac1767259a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603018529,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      session-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      thread-id: [01a2c518-0c12-7e22-b00f-f5aebd9eb9a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"9-15,20,23-24,26,29-30,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"32"},"thread_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","x-codex-window-id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0","x-codex-installation-id":"[removed]","session_id":"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0","turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5","root_turn_id":"01a2c518-1118-7422-9bbf-a06226b62ff5"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_63a1c4bbb5804f78958e93abbe6b6568\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_7af1d7befb7c41658b1380e4f2086da6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_7af1d7befb7c41658b1380e4f2086da6\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_7af1d7befb7c41658b1380e4f2086da6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_63a1c4bbb5804f78958e93abbe6b6568\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"thread_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c518-1118-7422-9bbf-a06226b62ff5\",\"window_id\":\"01a2c518-0c12-7e22-b00f-f5aebd9eb9a0:0\",\"window_number\":0,\"context_window_id\":\"01a2c518-0c19-7c80-921f-8cac1767259a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c518-1118-7422-9bbf-a06226b62ff5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603018529,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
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
