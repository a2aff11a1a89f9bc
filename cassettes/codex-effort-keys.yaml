begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:52:10Z'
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894334574},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d675-3a7c-7852-ae79-9f833c5d53a0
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
      x-codex-window-id: ['01a2d675-408e-7a50-8c87-14d5ad309d94:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-408e-7a50-8c87-14d5ad309d94","thread_id":"01a2d675-408e-7a50-8c87-14d5ad309d94","agent_name":"[[text#41:5]]","turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","window_id":"01a2d675-408e-7a50-8c87-14d5ad309d94:0","window_number":0,"context_window_id":"01a2d675-40b3-77c1-a361-d9d38b987fd6","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894338445,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-408e-7a50-8c87-14d5ad309d94]
      session-id: [01a2d675-408e-7a50-8c87-14d5ad309d94]
      thread-id: [01a2d675-408e-7a50-8c87-14d5ad309d94]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-408e-7a50-8c87-14d5ad309d94","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2d675-408e-7a50-8c87-14d5ad309d94","turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","x-codex-window-id":"01a2d675-408e-7a50-8c87-14d5ad309d94:0","thread_id":"01a2d675-408e-7a50-8c87-14d5ad309d94"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d675-41b6-7073-88e7-1bd6ea0c6ae6","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d675-41b6-7073-88e7-1be5e3c04d43","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","create_time":1798894338.486171,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d675-41b6-7073-88e7-1bf1f3d04483","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","create_time":1798894338.4861724,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d675-41b6-7073-88e7-1c05fde4ca75","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","create_time":1798894338.4861734,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d675-41b6-7073-88e7-1c12f9cf8dbd","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","create_time":1798894338.4861743,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d675-41b6-7073-88e7-1c2558fbebf6","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","create_time":1798894338.4861753,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d675-41b6-7073-88e7-1c4d85a7f253","role":"user","content":[{"type":"input_text","text":"[[text#72:491]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","create_time":1798894338.4864967,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-408e-7a50-8c87-14d5ad309d94\",\"thread_id\":\"01a2d675-408e-7a50-8c87-14d5ad309d94\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-4162-73a0-8902-f31cca28d525\",\"window_id\":\"01a2d675-408e-7a50-8c87-14d5ad309d94:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-40b3-77c1-a361-d9d38b987fd6\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-4162-73a0-8902-f31cca28d525\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894338445,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1132, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 1123
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-408e-7a50-8c87-14d5ad309d94:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-408e-7a50-8c87-14d5ad309d94","thread_id":"01a2d675-408e-7a50-8c87-14d5ad309d94","agent_name":"[[text#41:5]]","turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","window_id":"01a2d675-408e-7a50-8c87-14d5ad309d94:0","window_number":0,"context_window_id":"01a2d675-40b3-77c1-a361-d9d38b987fd6","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894338445,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-408e-7a50-8c87-14d5ad309d94]
      session-id: [01a2d675-408e-7a50-8c87-14d5ad309d94]
      thread-id: [01a2d675-408e-7a50-8c87-14d5ad309d94]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-408e-7a50-8c87-14d5ad309d94","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","x-codex-turn-metadata":{"$piece":"11"},"session_id":"01a2d675-408e-7a50-8c87-14d5ad309d94","turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","x-codex-window-id":"01a2d675-408e-7a50-8c87-14d5ad309d94:0","thread_id":"01a2d675-408e-7a50-8c87-14d5ad309d94"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_ee7b0c07735f4fc49a9c03ca4d3022aa\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_cb56c464fe7342759805e991315a77b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_cb56c464fe7342759805e991315a77b0\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_cb56c464fe7342759805e991315a77b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_ee7b0c07735f4fc49a9c03ca4d3022aa\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8478,\"output_tokens\":5,\"total_tokens\":8483,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8478}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8478, cachedInputTokens: 0, cacheWriteTokens: 8478, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d675-41b6-7073-88e7-1bd6ea0c6ae6","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d675-41b6-7073-88e7-1be5e3c04d43","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4162-73a0-8902-f31cca28d525","create_time":1798894338.486171,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-408e-7a50-8c87-14d5ad309d94\",\"thread_id\":\"01a2d675-408e-7a50-8c87-14d5ad309d94\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-4162-73a0-8902-f31cca28d525\",\"window_id\":\"01a2d675-408e-7a50-8c87-14d5ad309d94:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-40b3-77c1-a361-d9d38b987fd6\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-4162-73a0-8902-f31cca28d525\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894338445,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
      x-codex-window-id: ['01a2d675-3a7c-7852-ae79-9f833c5d53a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","agent_name":"[[text#41:5]]","turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","window_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","window_number":0,"context_window_id":"01a2d675-3a7e-7c40-b3ab-847783cd2d02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894337459,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      session-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      thread-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","x-codex-installation-id":"[removed]","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","x-codex-turn-metadata":{"$piece":"19"},"root_turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333"}}'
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
        conversation: 01a2d675-3a7c-7852-ae79-9f833c5d53a0
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16042, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d675-3ed3-7f42-b41f-fbbe32251496","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d675-3ed3-7f42-b41f-fbc2832e5cc5","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","create_time":1798894337.7475643,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d675-3ed3-7f42-b41f-fbd00716c786","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","create_time":1798894337.747566,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d675-3ed3-7f42-b41f-fbeaf70fbebe","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","create_time":1798894337.7475667,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d675-3ed3-7f42-b41f-fbf997ada92e","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","create_time":1798894337.7475674,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d675-3ed3-7f42-b41f-fc0a7eb31c4f","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","create_time":1798894337.7475681,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d675-3f2a-7e21-8d92-da442ccae73d","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","create_time":1798894337.8339975,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"thread_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-3da0-7aa3-83a2-08987aa92333\",\"window_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-3a7e-7c40-b3ab-847783cd2d02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-3da0-7aa3-83a2-08987aa92333\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894337459,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-3a7c-7852-ae79-9f833c5d53a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","agent_name":"[[text#41:5]]","turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","window_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","window_number":0,"context_window_id":"01a2d675-3a7e-7c40-b3ab-847783cd2d02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894337459,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      session-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      thread-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","x-codex-installation-id":"[removed]","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","x-codex-turn-metadata":{"$piece":"21"},"root_turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_53e3f4002515450fa9face79ed95f247\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_1ccd6736bc5f4aca87d8b974214d867f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_1ccd6736bc5f4aca87d8b974214d867f\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_1ccd6736bc5f4aca87d8b974214d867f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_53e3f4002515450fa9face79ed95f247\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14529,\"output_tokens\":5,\"total_tokens\":14534,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14523}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14529, cachedInputTokens: 0, cacheWriteTokens: 14523, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"thread_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-3da0-7aa3-83a2-08987aa92333\",\"window_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-3a7e-7c40-b3ab-847783cd2d02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-3da0-7aa3-83a2-08987aa92333\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894337459,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 3
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 135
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
      x-codex-window-id: ['01a2d675-3a7c-7852-ae79-9f833c5d53a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","agent_name":"[[text#41:5]]","turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","window_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","window_number":0,"context_window_id":"01a2d675-3a7e-7c40-b3ab-847783cd2d02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894342270,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto+1","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      session-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      thread-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto+1","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"24"},"turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","x-codex-window-id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","root_turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d675-3a7c-7852-ae79-9f833c5d53a0
        action: follow
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14534, cached: true, forAnHour: false, expected: 14523}
    pieces: {22: '{"type":"message","id":"msg_1ccd6736bc5f4aca87d8b974214d867f","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-3da0-7aa3-83a2-08987aa92333","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_01a2d675-520f-7720-aad5-4b105b169515","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","create_time":1798894342.6716683,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"thread_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-4fee-7940-9eb1-f53c75e45f83\",\"window_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-3a7e-7c40-b3ab-847783cd2d02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-4fee-7940-9eb1-f53c75e45f83\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894342270,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto+1\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-3a7c-7852-ae79-9f833c5d53a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","agent_name":"[[text#41:5]]","turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","window_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","window_number":0,"context_window_id":"01a2d675-3a7e-7c40-b3ab-847783cd2d02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894342270,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      session-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      thread-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"26"},"turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","x-codex-window-id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","root_turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_15df57ecfdef4c5996a6d5929ee1574f\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c8f07dd89d664389b037c2b55e072079\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c8f07dd89d664389b037c2b55e072079\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c8f07dd89d664389b037c2b55e072079\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_15df57ecfdef4c5996a6d5929ee1574f\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14559,\"output_tokens\":5,\"total_tokens\":14564,\"input_tokens_details\":{\"cached_tokens\":14523,\"cache_write_tokens\":30}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14559, cachedInputTokens: 14523, cacheWriteTokens: 30, outputTokens: 5}
    pieces: {25: '{"type":"configuration_update","reasoning":{"effort":"high"}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"thread_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-4fee-7940-9eb1-f53c75e45f83\",\"window_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-3a7e-7c40-b3ab-847783cd2d02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-4fee-7940-9eb1-f53c75e45f83\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894342270,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 4
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 76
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
      x-codex-window-id: ['01a2d675-3a7c-7852-ae79-9f833c5d53a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","agent_name":"[[text#41:5]]","turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","window_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","window_number":0,"context_window_id":"01a2d675-3a7e-7c40-b3ab-847783cd2d02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894346847,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      session-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      thread-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23,27-28"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","root_turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","x-codex-turn-metadata":{"$piece":"29"},"thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d675-3a7c-7852-ae79-9f833c5d53a0
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14564, cached: true, forAnHour: false, expected: 14553}
    pieces: {27: '{"type":"message","id":"msg_c8f07dd89d664389b037c2b55e072079","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-4fee-7940-9eb1-f53c75e45f83","content_item_kinds":["unknown"]}}', 28: '{"type":"message","id":"msg_01a2d675-644b-7b70-99d7-3f72bc898b91","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","create_time":1798894347.3394475,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"thread_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-6177-75a3-88fb-858d51a5aaea\",\"window_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-3a7e-7c40-b3ab-847783cd2d02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-6177-75a3-88fb-858d51a5aaea\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894346847,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-3a7c-7852-ae79-9f833c5d53a0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","agent_name":"[[text#41:5]]","turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","window_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","window_number":0,"context_window_id":"01a2d675-3a7e-7c40-b3ab-847783cd2d02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894346847,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      session-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      thread-id: [01a2d675-3a7c-7852-ae79-9f833c5d53a0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,25,27-28,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0","turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0","root_turn_id":"01a2d675-6177-75a3-88fb-858d51a5aaea","x-codex-turn-metadata":{"$piece":"30"},"thread_id":"01a2d675-3a7c-7852-ae79-9f833c5d53a0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a29a5fd90b0943bda6d1bcf343572766\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_271df71ab07344a5911b2c11cd636990\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_271df71ab07344a5911b2c11cd636990\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_271df71ab07344a5911b2c11cd636990\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a29a5fd90b0943bda6d1bcf343572766\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14589,\"output_tokens\":5,\"total_tokens\":14594,\"input_tokens_details\":{\"cached_tokens\":14553,\"cache_write_tokens\":30}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14589, cachedInputTokens: 14553, cacheWriteTokens: 30, outputTokens: 5}
    pieces: {30: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"thread_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-6177-75a3-88fb-858d51a5aaea\",\"window_id\":\"01a2d675-3a7c-7852-ae79-9f833c5d53a0:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-3a7e-7c40-b3ab-847783cd2d02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-6177-75a3-88fb-858d51a5aaea\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894346847,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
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
