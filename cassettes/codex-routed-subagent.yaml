begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:56:27Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A subagent is routed on its own task.
  expect:
    routes:
    - first gpt-6.2-sol / max
    - continuation gpt-6.2-sol / max
    - continuation gpt-6.2-sol / max
    also:
    - subagent gpt-6-luna / high
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894591879},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d679-24db-76f2-9ab2-f54ebb07b89c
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
    body: '{"model":"jev-latest","state":{"task":{"$piece":"1"}},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1176, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: 'Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3 @tool collaboration.spawn_agent {"task_name": "a", "message": "Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"} @tool collaboration.wait_agent {}'
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 753
    pieces: {1: '"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3 @tool collaboration.spawn_agent {\"task_name\": \"a\", \"message\": \"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3\"} @tool collaboration.wait_agent {}"'}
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
      x-codex-window-id: ['01a2d679-24db-76f2-9ab2-f54ebb07b89c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","agent_name":"[[text#41:5]]","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","window_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894593498,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-codex-turn-metadata":{"$piece":"9"},"x-codex-window-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d679-24db-76f2-9ab2-f54ebb07b89c
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16083, cached: true, forAnHour: false}
    pieces: {2: '{"type":"additional_tools","id":"at_01a2d679-270e-7172-a635-7d29677e57ba","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 3: '{"type":"message","id":"msg_01a2d679-270e-7172-a635-7d38a433fa78","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894593.8066773,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d679-270e-7172-a635-7d43cafe2940","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4070+96]]"},{"type":"input_text","text":"[[text#70:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894593.8066792,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 5: '{"type":"message","id":"msg_01a2d679-270e-7172-a635-7d5f9e6dd5b0","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894593.8066802,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d679-270e-7172-a635-7d64015513cf","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894593.8066814,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 7: '{"type":"message","id":"msg_01a2d679-270e-7172-a635-7d793526ab2e","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894593.806682,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 8: '{"type":"message","id":"msg_01a2d679-278b-7071-a0bb-300f6a4c4686","role":"user","content":[{"type":"input_text","text":{"$piece":"1"}}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894593.9310741,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"thread_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"window_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-24ea-7573-a72b-49e7e16c7307\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894593498,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-24db-76f2-9ab2-f54ebb07b89c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","agent_name":"[[text#41:5]]","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","window_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894593498,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"2-8,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-codex-turn-metadata":{"$piece":"11"},"x-codex-window-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7531f9c527fe46878759180a02beb1bf\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_f449857845664e1faecc22a6bd920e20\",\"name\":\"spawn_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#75:117]]\",\"call_id\":\"call_741734f477b746c7ae9412758a7124ce\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7531f9c527fe46878759180a02beb1bf\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14568,\"output_tokens\":5,\"total_tokens\":14573,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14563}}}}\n\n"
    chunks: [139, 281, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 14568, cachedInputTokens: 0, cacheWriteTokens: 14563, outputTokens: 5}
    pieces: {10: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"thread_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"window_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-24ea-7573-a72b-49e7e16c7307\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894593498,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-24db-76f2-9ab2-f54ebb07b89c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","agent_name":"[[text#41:5]]","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","window_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894593498,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-codex-turn-metadata":{"$piece":"9"},"x-codex-installation-id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","x-codex-window-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2d679-24db-76f2-9ab2-f54ebb07b89c
        action: keep
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {12: '{"type":"function_call","id":"fc_f449857845664e1faecc22a6bd920e20","name":"spawn_agent","namespace":"collaboration","arguments":"[[json#75:117]]","call_id":"call_741734f477b746c7ae9412758a7124ce","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed"}}', 13: '{"type":"function_call_output","id":"fco_01a2d679-3a96-7d62-8882-9907f2e3f72d","call_id":"call_741734f477b746c7ae9412758a7124ce","output":"[[text#76:23]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894598.806041}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-24db-76f2-9ab2-f54ebb07b89c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","agent_name":"[[text#41:5]]","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","window_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894593498,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"2-8,10,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-codex-turn-metadata":{"$piece":"11"},"x-codex-installation-id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","x-codex-window-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9fa265af74ad4416961f7c4e840e8e1a\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_a9b047c15e0547fbb85cc36d494c021c\",\"name\":\"wait_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#77:2]]\",\"call_id\":\"call_c6f4a5711dd64c74b831081659cd45b2\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9fa265af74ad4416961f7c4e840e8e1a\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14633,\"output_tokens\":5,\"total_tokens\":14638,\"input_tokens_details\":{\"cached_tokens\":14563,\"cache_write_tokens\":70}}}}\n\n"
    chunks: [139, 278, 305]
    notes:
      id: 2
      arrived: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 14633, cachedInputTokens: 14563, cacheWriteTokens: 70, outputTokens: 5}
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
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 186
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
      verdict:
        tier: routine
        reason: delegated
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db","agent_name":"[[text#78:7]]","turn_id":"01a2d679-3a70-7273-b26d-e4415f6c28d6","window_id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","parent_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894598795,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-codex-parent-thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8,12,14-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d679-3a70-7273-b26d-e4415f6c28d6","thread_id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db","x-codex-window-id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0","parent_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-openai-subagent":"collab_spawn","x-codex-turn-metadata":{"$piece":"20"},"x-codex-parent-thread-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: subagent
        evidence: parent thread
        conversation: 01a2d679-24db-76f2-9ab2-f54ebb07b89c
        action: delegate
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {14: '{"type":"function_call_output","id":"fco_7df2926b-4003-55e8-9c8f-ed95ab917a26","call_id":"call_741734f477b746c7ae9412758a7124ce","output":"aborted"}', 15: '{"type":"message","id":"msg_01a2d679-39f8-7dc2-ab43-0c1be9d16538","role":"developer","content":[{"type":"input_text","text":"[[text#79:365]]"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.usage_hint"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2d679-39f8-7dc2-ab43-0c2ef6a38f81","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#22:1153]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 17: '{"type":"message","id":"msg_01a2d679-3aea-7320-820f-f411f7b3f1b1","role":"developer","content":[{"type":"input_text","text":"The following tools are no longer available[[text#80:31]].request_user_input_async\n[[text#81:11]].send_message_to_user_async"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-3a70-7273-b26d-e4415f6c28d6","create_time":1798894598.8900585,"content_item_kinds":["tools.removed_definition"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d679-3aea-7320-820f-f42a48d6b3d1","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-3a70-7273-b26d-e4415f6c28d6","create_time":1798894598.890069,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 19: '{"type":"agent_message","id":"amsg_01a2d679-3b4f-76c1-ab3b-661cb8850d30","author":"[[text#41:5]]","recipient":"[[text#78:7]]","content":[{"type":"input_text","text":"[[text#82:64]]\n"},{"type":"encrypted_content","encrypted_content":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-3a70-7273-b26d-e4415f6c28d6","create_time":1798894598.9914415,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}},{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"thread_id\":\"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db\",\"agent_name\":\"[[text#78:7]]\",\"turn_id\":\"01a2d679-3a70-7273-b26d-e4415f6c28d6\",\"window_id\":\"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-24ea-7573-a72b-49e7e16c7307\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"parent_turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"root_turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894598795,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db","agent_name":"[[text#78:7]]","turn_id":"01a2d679-3a70-7273-b26d-e4415f6c28d6","window_id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","parent_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894598795,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-codex-parent-thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"2-8,12,14-18,22,19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d679-3a70-7273-b26d-e4415f6c28d6","thread_id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db","x-codex-window-id":"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0","parent_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-openai-subagent":"collab_spawn","x-codex-turn-metadata":{"$piece":"23"},"x-codex-parent-thread-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_5a3b57a3b5dc46f6905d486ca342ab1d\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_577d577570de479186cfc20ea44a43c7\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_577d577570de479186cfc20ea44a43c7\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_577d577570de479186cfc20ea44a43c7\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_5a3b57a3b5dc46f6905d486ca342ab1d\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19992,\"output_tokens\":5,\"total_tokens\":19997,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":19992}}}}\n\n"
    chunks: [138, 204, 154, 249, 303]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 19992, cachedInputTokens: 0, cacheWriteTokens: 19992, outputTokens: 5}
    pieces: {21: '"<model_instructions>\nYou are now gpt-6-luna.\nThese instructions take the place of your earlier base instructions:\n\n[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n\n</model_instructions>"', 22: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"21"}}]}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"thread_id\":\"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db\",\"agent_name\":\"[[text#78:7]]\",\"turn_id\":\"01a2d679-3a70-7273-b26d-e4415f6c28d6\",\"window_id\":\"01a2d679-39d2-7ff0-a6f4-b9c6b8f4c9db:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-24ea-7573-a72b-49e7e16c7307\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2d679-24db-76f2-9ab2-f54ebb07b89c\",\"parent_turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"root_turn_id\":\"01a2d679-25c7-7ae3-be9f-d039fe1e30ed\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894598795,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-24db-76f2-9ab2-f54ebb07b89c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","agent_name":"[[text#41:5]]","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","window_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894593498,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8,12-13,24-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-codex-turn-metadata":{"$piece":"9"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: 01a2d679-24db-76f2-9ab2-f54ebb07b89c
        action: keep
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {24: '{"type":"function_call","id":"fc_a9b047c15e0547fbb85cc36d494c021c","name":"wait_agent","namespace":"collaboration","arguments":"[[json#77:2]]","call_id":"call_c6f4a5711dd64c74b831081659cd45b2","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed"}}', 25: '{"type":"function_call_output","id":"fco_01a2d679-4077-7593-8707-42c4558f80e7","call_id":"call_c6f4a5711dd64c74b831081659cd45b2","output":"[[text#83:47]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894600.3112407}}', 26: '{"type":"agent_message","id":"amsg_01a2d679-405b-7513-acf4-b4c5cab87f38","author":"[[text#78:7]]","recipient":"[[text#41:5]]","content":[{"type":"input_text","text":"[[text#84:84]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","create_time":1798894600.4448624,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-24db-76f2-9ab2-f54ebb07b89c:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","agent_name":"[[text#41:5]]","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","window_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","window_number":0,"context_window_id":"01a2d679-24ea-7573-a72b-49e7e16c7307","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894593498,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      session-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      thread-id: [01a2d679-24db-76f2-9ab2-f54ebb07b89c]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"2-8,10,12-13,24-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","thread_id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d679-24db-76f2-9ab2-f54ebb07b89c:0","turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","root_turn_id":"01a2d679-25c7-7ae3-be9f-d039fe1e30ed","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7f57e3ac844a42678a9c5e8ac41eba7d\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_5577d2944b914f428f9e26c399a583d6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_5577d2944b914f428f9e26c399a583d6\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_5577d2944b914f428f9e26c399a583d6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7f57e3ac844a42678a9c5e8ac41eba7d\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14706,\"output_tokens\":5,\"total_tokens\":14711,\"input_tokens_details\":{\"cached_tokens\":14633,\"cache_write_tokens\":73}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 14706, cachedInputTokens: 14633, cacheWriteTokens: 73, outputTokens: 5}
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
