begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T13:01:31Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: After /compact a routine task steps down for one turn. After a night, a standard one steps down for good.
  expect:
    routes:
    - first gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / medium
    classifierCalls: 5
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894894635},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d67d-c92a-75e3-8204-67afd7eb3ff2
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
      x-codex-window-id: ['01a2d67d-d1f3-7053-88c5-4ab755fe5591:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","thread_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","window_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591:0","window_number":0,"context_window_id":"01a2d67d-d1fa-7a63-b578-070e439847bc","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894899919,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-d1f3-7053-88c5-4ab755fe5591]
      session-id: [01a2d67d-d1f3-7053-88c5-4ab755fe5591]
      thread-id: [01a2d67d-d1f3-7053-88c5-4ab755fe5591]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","session_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","x-codex-window-id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591:0","root_turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","x-codex-turn-metadata":{"$piece":"8"}}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d67d-d2fa-7281-bcd7-78f0541ba5a8","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d67d-d2fb-7cd1-9f95-548541ffe4d4","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","create_time":1798894899.9630024,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d67d-d2fb-7cd1-9f95-5490eb41bb8b","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","create_time":1798894899.9630048,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d67d-d2fb-7cd1-9f95-54ad057239ca","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","create_time":1798894899.9630063,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d67d-d2fb-7cd1-9f95-54bf53a8dae3","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","create_time":1798894899.9630072,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d67d-d2fb-7cd1-9f95-54c19bc3af95","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","create_time":1798894899.9630082,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d67d-d307-7b11-aad3-6b24572d840b","role":"user","content":[{"type":"input_text","text":"[[text#72:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","create_time":1798894899.9752324,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-d1f3-7053-88c5-4ab755fe5591\",\"thread_id\":\"01a2d67d-d1f3-7053-88c5-4ab755fe5591\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-d292-7c51-b722-4d51c706656f\",\"window_id\":\"01a2d67d-d1f3-7053-88c5-4ab755fe5591:0\",\"window_number\":0,\"context_window_id\":\"01a2d67d-d1fa-7a63-b578-070e439847bc\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-d292-7c51-b722-4d51c706656f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894899919,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-d1f3-7053-88c5-4ab755fe5591:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","thread_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","window_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591:0","window_number":0,"context_window_id":"01a2d67d-d1fa-7a63-b578-070e439847bc","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894899919,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-d1f3-7053-88c5-4ab755fe5591]
      session-id: [01a2d67d-d1f3-7053-88c5-4ab755fe5591]
      thread-id: [01a2d67d-d1f3-7053-88c5-4ab755fe5591]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","session_id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591","turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","x-codex-window-id":"01a2d67d-d1f3-7053-88c5-4ab755fe5591:0","root_turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_8acdf141a2544d439ca69c7622ddf2c7\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b1771fcf1ca74e25ac327370a429943e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b1771fcf1ca74e25ac327370a429943e\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b1771fcf1ca74e25ac327370a429943e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_8acdf141a2544d439ca69c7622ddf2c7\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8477,\"output_tokens\":5,\"total_tokens\":8482,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8477}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8477, cachedInputTokens: 0, cacheWriteTokens: 8477, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d67d-d2fa-7281-bcd7-78f0541ba5a8","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d67d-d2fb-7cd1-9f95-548541ffe4d4","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-d292-7c51-b722-4d51c706656f","create_time":1798894899.9630024,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-d1f3-7053-88c5-4ab755fe5591\",\"thread_id\":\"01a2d67d-d1f3-7053-88c5-4ab755fe5591\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-d292-7c51-b722-4d51c706656f\",\"window_id\":\"01a2d67d-d1f3-7053-88c5-4ab755fe5591:0\",\"window_number\":0,\"context_window_id\":\"01a2d67d-d1fa-7a63-b578-070e439847bc\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-d292-7c51-b722-4d51c706656f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894899919,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1132, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 982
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
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","window_number":0,"context_window_id":"01a2d67d-c93c-7c80-abb9-792de5c1d6ae","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894898382,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-turn-metadata":{"$piece":"19"},"root_turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-installation-id":"[removed]","turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236"}}'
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
        conversation: 01a2d67d-c92a-75e3-8204-67afd7eb3ff2
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d67d-ce6a-79f3-90e1-b396a44ef14f","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d67d-ce6a-79f3-90e1-b3aa488d246a","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","create_time":1798894898.794033,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d67d-ce6a-79f3-90e1-b3b93eefe0b2","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","create_time":1798894898.7940345,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d67d-ce6a-79f3-90e1-b3cf7811383f","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","create_time":1798894898.7940354,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d67d-ce6a-79f3-90e1-b3d0ed5f6483","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","create_time":1798894898.7940366,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d67d-ce6a-79f3-90e1-b3ef2b887d17","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","create_time":1798894898.7940373,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d67d-cf8b-7e80-b7f4-9a5ac9f2cc3c","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","create_time":1798894899.083142,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-ccb4-7d21-9361-735ce10a5236\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0\",\"window_number\":0,\"context_window_id\":\"01a2d67d-c93c-7c80-abb9-792de5c1d6ae\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-ccb4-7d21-9361-735ce10a5236\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894898382,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","window_number":0,"context_window_id":"01a2d67d-c93c-7c80-abb9-792de5c1d6ae","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894898382,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-turn-metadata":{"$piece":"21"},"root_turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-installation-id":"[removed]","turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_541f5e5f1b0042a18e274839fe6035f4\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_90744b855ff04b50bef4e4d5f1f7db5c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_90744b855ff04b50bef4e4d5f1f7db5c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_90744b855ff04b50bef4e4d5f1f7db5c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_541f5e5f1b0042a18e274839fe6035f4\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14528,\"output_tokens\":5,\"total_tokens\":14533,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14523}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14528, cachedInputTokens: 0, cacheWriteTokens: 14523, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-ccb4-7d21-9361-735ce10a5236\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0\",\"window_number\":0,\"context_window_id\":\"01a2d67d-c93c-7c80-abb9-792de5c1d6ae\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-ccb4-7d21-9361-735ce10a5236\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894898382,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","window_number":0,"context_window_id":"01a2d67d-c93c-7c80-abb9-792de5c1d6ae","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894902769,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","x-codex-installation-id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: compaction
        evidence: compaction
        conversation: 01a2d67d-c92a-75e3-8204-67afd7eb3ff2
        action: keep
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input]
    pieces: {22: '{"type":"message","id":"msg_90744b855ff04b50bef4e4d5f1f7db5c","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-ccb4-7d21-9361-735ce10a5236","content_item_kinds":["unknown"]}}', 23: '{"type":"compaction_trigger"}', 24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-dddf-7821-9c5e-02313ee22b88\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0\",\"window_number\":0,\"context_window_id\":\"01a2d67d-c93c-7c80-abb9-792de5c1d6ae\",\"request_kind\":\"compaction\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-dddf-7821-9c5e-02313ee22b88\",\"thread_source\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894902769,\"analytics_enabled\":false,\"compaction\":{\"trigger\":\"manual\",\"reason\":\"user_requested\",\"implementation\":\"responses_compaction_v2\",\"phase\":\"standalone_turn\",\"strategy\":\"memento\"}}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","window_number":0,"context_window_id":"01a2d67d-c93c-7c80-abb9-792de5c1d6ae","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894902769,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:0","x-codex-installation-id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_84d85ba3cc374ba39ddee1be8e367b7c\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"compaction\",\"id\":\"cmp_dc2cd3c9d900403f888fa036b8d8993a\",\"encrypted_content\":\"Ct0[[text#81:9]]\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_84d85ba3cc374ba39ddee1be8e367b7c\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14545,\"output_tokens\":5,\"total_tokens\":14550,\"input_tokens_details\":{\"cached_tokens\":14523,\"cache_write_tokens\":0}}}}\n\n"
    chunks: [139, 189, 304]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 14545, cachedInputTokens: 14523, cacheWriteTokens: 0, outputTokens: 5}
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
      id: 4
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
      id: 4
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894904367,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"25-30,18,31-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","root_turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","x-codex-turn-metadata":{"$piece":"33"},"session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-installation-id":"[removed]","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67d-c92a-75e3-8204-67afd7eb3ff2
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16130, cached: false, forAnHour: false}
    pieces: {25: '{"type":"additional_tools","id":"at_01a2d67d-df9e-78f1-85e2-0053007c7858","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 26: '{"type":"message","id":"msg_01a2d67d-df9e-78f1-85e2-00696f14b042","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 27: '{"type":"message","id":"msg_01a2d67d-df9e-78f1-85e2-0079c5e19fb5","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 28: '{"type":"message","id":"msg_01a2d67d-df9e-78f1-85e2-008e4a7517fe","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 29: '{"type":"message","id":"msg_01a2d67d-df9e-78f1-85e2-0099b9c737b3","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 30: '{"type":"message","id":"msg_01a2d67d-df9e-78f1-85e2-00af1c80eccf","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-dddf-7821-9c5e-02313ee22b88","content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 31: '{"type":"compaction","id":"cmp_dc2cd3c9d900403f888fa036b8d8993a","encrypted_content":"Ct0[[text#81:9]]"}', 32: '{"type":"message","id":"msg_01a2d67d-e4cd-7913-bc1f-980015ae1f08","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","create_time":1798894904.5253685,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-e401-7f60-8acb-4fe272447245\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-e401-7f60-8acb-4fe272447245\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894904367,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894904367,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"25-30,18,31-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","root_turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","x-codex-turn-metadata":{"$piece":"34"},"session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-installation-id":"[removed]","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_58f65d8bc2b24bc5ab65191184da2adc\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_8fc3918a92b44a3ba618ddf1b633e299\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_8fc3918a92b44a3ba618ddf1b633e299\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_8fc3918a92b44a3ba618ddf1b633e299\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_58f65d8bc2b24bc5ab65191184da2adc\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14552,\"output_tokens\":5,\"total_tokens\":14557,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14552}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14552, cachedInputTokens: 0, cacheWriteTokens: 14552, outputTokens: 5}
    pieces: {34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-e401-7f60-8acb-4fe272447245\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-e401-7f60-8acb-4fe272447245\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894904367,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 5
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894905915,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"25-30,18,31-32,35-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-installation-id":"[removed]","root_turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-turn-metadata":{"$piece":"37"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67d-c92a-75e3-8204-67afd7eb3ff2
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14557, cached: true, forAnHour: false, expected: 14552}
    pieces: {35: '{"type":"message","id":"msg_8fc3918a92b44a3ba618ddf1b633e299","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-e401-7f60-8acb-4fe272447245","content_item_kinds":["unknown"]}}', 36: '{"type":"message","id":"msg_01a2d67d-eaee-7112-bd3f-75edf20406a6","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","create_time":1798894906.0947373,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-e9f1-7be1-a1dd-81e88a60718d\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-e9f1-7be1-a1dd-81e88a60718d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894905915,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894905915,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"25-30,18,31-32,35-36,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-installation-id":"[removed]","root_turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-turn-metadata":{"$piece":"38"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_49b3379cf71e466e8187ffbc2e2718f4\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_240b7587e4554843a2af5c553f96839e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_240b7587e4554843a2af5c553f96839e\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_240b7587e4554843a2af5c553f96839e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_49b3379cf71e466e8187ffbc2e2718f4\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14581,\"output_tokens\":5,\"total_tokens\":14586,\"input_tokens_details\":{\"cached_tokens\":14552,\"cache_write_tokens\":24}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14581, cachedInputTokens: 14552, cacheWriteTokens: 24, outputTokens: 5}
    pieces: {38: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67d-e9f1-7be1-a1dd-81e88a60718d\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67d-e9f1-7be1-a1dd-81e88a60718d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894905915,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894911418},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d67d-c92a-75e3-8204-67afd7eb3ff2
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"control":{"owner":"router","standing":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"}},"lastDecision":{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:46.358Z","turnDetection":"native","origin":"standing-route","classifierMs":22.6,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"history":[{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-ccb4-7d21-9361-735ce10a5236","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T13:01:41.122Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":982.1},{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-e401-7f60-8acb-4fe272447245","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:44.804Z","turnDetection":"native","origin":"step-down","classifierMs":12.6,"previous":{"model":"gpt-6.2-sol","effort":"max"}},{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:46.358Z","turnDetection":"native","origin":"standing-route","classifierMs":22.6,"previous":{"model":"gpt-6.2-sol","effort":"medium"}}],"routeDecision":{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:46.358Z","turnDetection":"native","origin":"standing-route","classifierMs":22.6,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"606b1","model":"gpt-6.2-sol","effort":"max","carrier":"update"},{"index":8,"digest":"b7972","model":"gpt-6.2-sol","effort":"medium","carrier":"update"},{"index":10,"digest":"4e14b","model":"gpt-6.2-sol","effort":"max","carrier":"update"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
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
      id: 1
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 437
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
      originator: [codex-tui]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894913272,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"25-30,18,31-32,35-36,39-41"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","root_turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","x-codex-turn-metadata":{"$piece":"42"},"x-codex-installation-id":"[removed]","turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67d-c92a-75e3-8204-67afd7eb3ff2
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14586, cached: false, forAnHour: false}
    pieces: {39: '{"type":"message","id":"msg_240b7587e4554843a2af5c553f96839e","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","content_item_kinds":["unknown"]}}', 40: '{"type":"message","id":"msg_01a2d67e-077d-74e0-a2f8-94b746be836c","role":"developer","content":[{"type":"input_text","text":"[[text#82:67]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","create_time":1798894913.4055746,"content_item_kinds":["tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 41: '{"type":"message","id":"msg_01a2d67e-081b-7d12-821d-53fc12777657","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","create_time":1798894913.5634499,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 42: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67e-0698-7031-b4b0-14a15aea9bca\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d67e-0698-7031-b4b0-14a15aea9bca\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894913272,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex-tui]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894913272,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"25-30,18,31-32,35-36,20,39-41,43"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","root_turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","x-codex-turn-metadata":{"$piece":"44"},"x-codex-installation-id":"[removed]","turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_447451674f3849cc8d122e81cd068072\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c1bc1a2c1e9b42f8a2ce200f77ba69a9\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c1bc1a2c1e9b42f8a2ce200f77ba69a9\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c1bc1a2c1e9b42f8a2ce200f77ba69a9\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_447451674f3849cc8d122e81cd068072\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14647,\"output_tokens\":5,\"total_tokens\":14652,\"input_tokens_details\":{\"cached_tokens\":14576,\"cache_write_tokens\":65}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 14647, cachedInputTokens: 14576, cacheWriteTokens: 65, outputTokens: 5}
    pieces: {43: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 44: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67e-0698-7031-b4b0-14a15aea9bca\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d67e-0698-7031-b4b0-14a15aea9bca\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894913272,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894924162},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d67d-c92a-75e3-8204-67afd7eb3ff2
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"control":{"owner":"router","standing":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"}},"lastDecision":{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67e-0698-7031-b4b0-14a15aea9bca","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:59.251Z","turnDetection":"native","origin":"step-down","classifierMs":437.0,"previous":{"model":"gpt-6.2-sol","effort":"max"}},"history":[{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-ccb4-7d21-9361-735ce10a5236","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T13:01:41.122Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":982.1},{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-e401-7f60-8acb-4fe272447245","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:44.804Z","turnDetection":"native","origin":"step-down","classifierMs":12.6,"previous":{"model":"gpt-6.2-sol","effort":"max"}},{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67d-e9f1-7be1-a1dd-81e88a60718d","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:46.358Z","turnDetection":"native","origin":"standing-route","classifierMs":22.6,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67e-0698-7031-b4b0-14a15aea9bca","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:59.251Z","turnDetection":"native","origin":"step-down","classifierMs":437.0,"previous":{"model":"gpt-6.2-sol","effort":"max"}}],"routeDecision":{"conversationId":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","turnId":"01a2d67e-0698-7031-b4b0-14a15aea9bca","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T13:01:59.251Z","turnDetection":"native","origin":"step-down","classifierMs":437.0,"previous":{"model":"gpt-6.2-sol","effort":"max"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"606b1","model":"gpt-6.2-sol","effort":"max","carrier":"update"},{"index":8,"digest":"b7972","model":"gpt-6.2-sol","effort":"medium","carrier":"update"},{"index":10,"digest":"4e14b","model":"gpt-6.2-sol","effort":"max","carrier":"update"},{"index":13,"digest":"7a9b4","model":"gpt-6.2-sol","effort":"medium","restates":true,"carrier":"update"}]}'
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
        ms: 577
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
      originator: [codex-tui]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894925671,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"25-30,18,31-32,35-36,39-41,45-46"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","x-codex-installation-id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","root_turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","x-codex-turn-metadata":{"$piece":"47"},"x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d67d-c92a-75e3-8204-67afd7eb3ff2
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14652, cached: true, forAnHour: false, expected: 14641}
    pieces: {45: '{"type":"message","id":"msg_c1bc1a2c1e9b42f8a2ce200f77ba69a9","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67e-0698-7031-b4b0-14a15aea9bca","content_item_kinds":["unknown"]}}', 46: '{"type":"message","id":"msg_01a2d67e-37d9-77e3-925d-7362da95dcb8","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","create_time":1798894925.7856455,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 47: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67e-3733-7d33-a2b7-d4f49b7357db\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d67e-3733-7d33-a2b7-d4f49b7357db\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894925671,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex-tui]
      x-codex-window-id: ['01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","agent_name":"[[text#41:5]]","turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","window_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1","window_number":1,"context_window_id":"01a2d67d-df9e-78f1-85e2-0045e577cd78","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894925671,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      session-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      thread-id: [01a2d67d-c92a-75e3-8204-67afd7eb3ff2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"25-30,18,31-32,35-36,20,39-41,43,45-46,43"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","x-codex-installation-id":"[removed]","session_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","thread_id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2","root_turn_id":"01a2d67e-3733-7d33-a2b7-d4f49b7357db","x-codex-turn-metadata":{"$piece":"48"},"x-codex-window-id":"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b5359c3a5f8b4dba8866b054026c419a\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4c58210796e74af6875007cf633c4817\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4c58210796e74af6875007cf633c4817\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4c58210796e74af6875007cf633c4817\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b5359c3a5f8b4dba8866b054026c419a\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14677,\"output_tokens\":5,\"total_tokens\":14682,\"input_tokens_details\":{\"cached_tokens\":14641,\"cache_write_tokens\":30}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 14677, cachedInputTokens: 14641, cacheWriteTokens: 30, outputTokens: 5}
    pieces: {48: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"thread_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67e-3733-7d33-a2b7-d4f49b7357db\",\"window_id\":\"01a2d67d-c92a-75e3-8204-67afd7eb3ff2:1\",\"window_number\":1,\"context_window_id\":\"01a2d67d-df9e-78f1-85e2-0045e577cd78\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d67e-3733-7d33-a2b7-d4f49b7357db\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894925671,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
