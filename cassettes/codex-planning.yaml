begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:54:39Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Plan mode gets the complex tier, and its own effort is no choice. A plan handed over is not judged.
  expect:
    routes:
    - first gpt-6-luna / high
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / max
    - first gpt-6.3-astra / low
    classifierCalls: 4
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894483492},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[],"plan_model":null,"plan_effort":"low","plan_model_tokens":null}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-8635-7a41-b609-fb2cada7d4b6:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","thread_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","agent_name":"[[text#41:5]]","turn_id":"01a2d677-8643-7e60-b992-77e526631262","window_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6:0","window_number":0,"context_window_id":"01a2d677-8636-75a0-86a8-68c02be62421","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-8643-7e60-b992-77e526631262","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894487147,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-8635-7a41-b609-fb2cada7d4b6]
      session-id: [01a2d677-8635-7a41-b609-fb2cada7d4b6]
      thread-id: [01a2d677-8635-7a41-b609-fb2cada7d4b6]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-8635-7a41-b609-fb2cada7d4b6","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","x-codex-window-id":"01a2d677-8635-7a41-b609-fb2cada7d4b6:0","turn_id":"01a2d677-8643-7e60-b992-77e526631262","session_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","root_turn_id":"01a2d677-8643-7e60-b992-77e526631262","x-codex-turn-metadata":{"$piece":"8"}}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d677-8698-7963-8bd2-198fc339b892","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d677-8698-7963-8bd2-19976aef393a","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-8643-7e60-b992-77e526631262","create_time":1798894487.1926894,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d677-8698-7963-8bd2-19a7b9fa09e5","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-8643-7e60-b992-77e526631262","create_time":1798894487.192691,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d677-8698-7963-8bd2-19b11c296b6e","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-8643-7e60-b992-77e526631262","create_time":1798894487.1926923,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d677-8698-7963-8bd2-19cecb2106d8","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-8643-7e60-b992-77e526631262","create_time":1798894487.1926932,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d677-8698-7963-8bd2-19d3975efc13","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-8643-7e60-b992-77e526631262","create_time":1798894487.1926942,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d677-8698-7963-8bd2-19f0d7e23ea5","role":"user","content":[{"type":"input_text","text":"[[text#72:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-8643-7e60-b992-77e526631262","create_time":1798894487.1929817,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-8635-7a41-b609-fb2cada7d4b6\",\"thread_id\":\"01a2d677-8635-7a41-b609-fb2cada7d4b6\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-8643-7e60-b992-77e526631262\",\"window_id\":\"01a2d677-8635-7a41-b609-fb2cada7d4b6:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8636-75a0-86a8-68c02be62421\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-8643-7e60-b992-77e526631262\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894487147,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d677-823d-7ee3-9018-b2ac9f3f17b9
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 2}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-8635-7a41-b609-fb2cada7d4b6:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","thread_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","agent_name":"[[text#41:5]]","turn_id":"01a2d677-8643-7e60-b992-77e526631262","window_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6:0","window_number":0,"context_window_id":"01a2d677-8636-75a0-86a8-68c02be62421","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-8643-7e60-b992-77e526631262","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894487147,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-8635-7a41-b609-fb2cada7d4b6]
      session-id: [01a2d677-8635-7a41-b609-fb2cada7d4b6]
      thread-id: [01a2d677-8635-7a41-b609-fb2cada7d4b6]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-8635-7a41-b609-fb2cada7d4b6","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","x-codex-window-id":"01a2d677-8635-7a41-b609-fb2cada7d4b6:0","turn_id":"01a2d677-8643-7e60-b992-77e526631262","session_id":"01a2d677-8635-7a41-b609-fb2cada7d4b6","root_turn_id":"01a2d677-8643-7e60-b992-77e526631262","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_bcc4afcaa0da483d9c4b71328214f3ea\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_39af1eae449b4a1a95faad7f6917aedd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_39af1eae449b4a1a95faad7f6917aedd\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_39af1eae449b4a1a95faad7f6917aedd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_bcc4afcaa0da483d9c4b71328214f3ea\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8477,\"output_tokens\":5,\"total_tokens\":8482,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8477}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8477, cachedInputTokens: 0, cacheWriteTokens: 8477, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d677-8698-7963-8bd2-198fc339b892","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d677-8698-7963-8bd2-19976aef393a","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-8643-7e60-b992-77e526631262","create_time":1798894487.1926894,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-8635-7a41-b609-fb2cada7d4b6\",\"thread_id\":\"01a2d677-8635-7a41-b609-fb2cada7d4b6\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-8643-7e60-b992-77e526631262\",\"window_id\":\"01a2d677-8635-7a41-b609-fb2cada7d4b6:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8636-75a0-86a8-68c02be62421\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-8643-7e60-b992-77e526631262\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894487147,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
        ms: 651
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
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894486592,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","root_turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","x-codex-installation-id":"[removed]","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-turn-metadata":{"$piece":"19"}}}'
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
        conversation: 01a2d677-823d-7ee3-9018-b2ac9f3f17b9
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16040, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d677-8553-7411-97c3-f57054e3fa39","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d677-8553-7411-97c3-f587218d942f","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","create_time":1798894486.867408,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d677-8553-7411-97c3-f591015b668d","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","create_time":1798894486.86741,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d677-8553-7411-97c3-f5a264811eba","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","create_time":1798894486.867411,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d677-8553-7411-97c3-f5bbc49a9c5a","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","create_time":1798894486.8674119,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d677-8553-7411-97c3-f5c67035b2d3","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","create_time":1798894486.867413,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d677-85af-7d53-a9fb-713836033136","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","create_time":1798894486.9592323,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-842c-7fe1-b152-b475f5b9b18e\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-842c-7fe1-b152-b475f5b9b18e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894486592,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894486592,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","root_turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","x-codex-installation-id":"[removed]","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-turn-metadata":{"$piece":"22"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_30288a16066f4f9da7897bc616080eca\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_2084a3288cf74419b1381b672554a9ce\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_2084a3288cf74419b1381b672554a9ce\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_2084a3288cf74419b1381b672554a9ce\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_30288a16066f4f9da7897bc616080eca\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12309,\"output_tokens\":5,\"total_tokens\":12314,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12309}}}}\n\n"
    chunks: [138, 204, 154, 249, 303]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 12309, cachedInputTokens: 0, cacheWriteTokens: 12309, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d677-8553-7411-97c3-f57054e3fa39","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d677-8553-7411-97c3-f587218d942f","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","create_time":1798894486.867408,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-842c-7fe1-b152-b475f5b9b18e\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-842c-7fe1-b152-b475f5b9b18e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894486592,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1250, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 38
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
        reason: adapted
        adjustments: [plan-mode]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894489679,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23,25-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","root_turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","x-codex-turn-metadata":{"$piece":"27"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d677-823d-7ee3-9018-b2ac9f3f17b9
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 12314, cached: true, forAnHour: false, expected: 12309}
    pieces: {23: '{"type":"message","id":"msg_2084a3288cf74419b1381b672554a9ce","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-842c-7fe1-b152-b475f5b9b18e","content_item_kinds":["unknown"]}}', 24: '"<collaboration_mode># Plan Mode [[text#81:5506+125]]<proposed_plan>[[text#82:281]]<proposed_plan>[[text#83:7]]</proposed_plan>[[text#84:95]]\n\n<proposed_plan>\n[[text#85:12]]\n</proposed_plan>\n\n[[text#86:1973]]<proposed_plan>[[text#87:137]]<proposed_plan>[[text#88:138]]<proposed_plan>[[text#89:12]]<proposed_plan>[[text#90:232]]<proposed_plan>[[text#91:166]]<proposed_plan>[[text#92:12]]\n</collaboration_mode>"', 25: '{"type":"message","id":"msg_01a2d677-90c1-7bf0-8bfc-040f56c587da","role":"developer","content":[{"type":"input_text","text":{"$piece":"24"}}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","create_time":1798894489.7931385,"content_item_kinds":["collaboration_mode.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 26: '{"type":"message","id":"msg_01a2d677-9136-75c0-aceb-51eafb25394c","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","create_time":1798894489.9103792,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-9013-7d81-b651-c43887b1b19a\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-9013-7d81-b651-c43887b1b19a\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894489679,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894489679,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,25,28-29,31,26,32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","root_turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","x-codex-turn-metadata":{"$piece":"33"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_fd5ce51eff0c45dc81faa9a30dfa8712\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_a58afc4fa2c641a88991c8aa2a21d260\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_a58afc4fa2c641a88991c8aa2a21d260\",\"delta\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_a58afc4fa2c641a88991c8aa2a21d260\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_fd5ce51eff0c45dc81faa9a30dfa8712\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":21299,\"output_tokens\":5,\"total_tokens\":21304,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":21294}}}}\n\n"
    chunks: [139, 204, 189, 284, 304]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 21299, cachedInputTokens: 0, cacheWriteTokens: 21294, outputTokens: 5}
    pieces: {28: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"More tools follow. Those that were declared earlier can still be called."}]}', 29: '{"type":"additional_tools","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"}]}]}', 30: '"<model_instructions>\nYou are now gpt-6.2-sol.\nThese instructions take the place of your earlier base instructions:\n\n[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n\n</model_instructions>"', 31: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"30"}}]}', 32: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-9013-7d81-b651-c43887b1b19a\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-9013-7d81-b651-c43887b1b19a\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894489679,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"[[text#93:19]]"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1231, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: '[[text#93:19]]'
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 86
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
      verdict: {tier: standard, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894491111,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23,25-26,34-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"37"},"thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d677-823d-7ee3-9018-b2ac9f3f17b9
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 21304, cached: true, forAnHour: false, expected: 21294}
    pieces: {34: '{"type":"message","id":"msg_a58afc4fa2c641a88991c8aa2a21d260","role":"assistant","content":[{"type":"output_text","text":"<proposed_plan>\nScripted reply.\n</proposed_plan>"}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9013-7d81-b651-c43887b1b19a","content_item_kinds":["unknown"]}}', 35: '{"type":"message","id":"msg_01a2d677-9668-7063-bc30-6d8af2ccf32c","role":"developer","content":[{"type":"input_text","text":"<collaboration_mode>[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n</collaboration_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","create_time":1798894491.2409601,"content_item_kinds":["collaboration_mode.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 36: '{"type":"message","id":"msg_01a2d677-96c4-78e1-bd65-54a67cc034cf","role":"user","content":[{"type":"input_text","text":"[[text#93:19]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","create_time":1798894491.3321695,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-9575-7b42-afb2-a3be613f2b93\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-9575-7b42-afb2-a3be613f2b93\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894491111,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894491111,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,25,28-29,31,26,32,34-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"38"},"thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b78e8e6c5c194c7fb46f0ef6b41fd3cf\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_19fff3bef64d4ee9a3beb38f191e5386\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_19fff3bef64d4ee9a3beb38f191e5386\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_19fff3bef64d4ee9a3beb38f191e5386\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b78e8e6c5c194c7fb46f0ef6b41fd3cf\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":21600,\"output_tokens\":5,\"total_tokens\":21605,\"input_tokens_details\":{\"cached_tokens\":21294,\"cache_write_tokens\":306}}}}\n\n"
    chunks: [139, 204, 154, 249, 306]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 21600, cachedInputTokens: 21294, cacheWriteTokens: 306, outputTokens: 5}
    pieces: {38: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-9575-7b42-afb2-a3be613f2b93\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-9575-7b42-afb2-a3be613f2b93\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894491111,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1250, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 30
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
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894493299,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23,25-26,34-36,39-41"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"42"},"x-codex-installation-id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","root_turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d677-823d-7ee3-9018-b2ac9f3f17b9
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 21605, cached: true, forAnHour: false, expected: 21600}
    pieces: {39: '{"type":"message","id":"msg_19fff3bef64d4ee9a3beb38f191e5386","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9575-7b42-afb2-a3be613f2b93","content_item_kinds":["unknown"]}}', 40: '{"type":"message","id":"msg_01a2d677-9ef7-7a63-9843-77cbd4b7f228","role":"developer","content":[{"type":"input_text","text":{"$piece":"24"}}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","create_time":1798894493.431263,"content_item_kinds":["collaboration_mode.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 41: '{"type":"message","id":"msg_01a2d677-9f5f-76c1-bafd-3eb4d8c591d7","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","create_time":1798894493.5352774,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 42: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-9df8-7f72-987a-6fc0602484a3\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-9df8-7f72-987a-6fc0602484a3\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894493299,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","agent_name":"[[text#41:5]]","turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","window_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","window_number":0,"context_window_id":"01a2d677-8249-77b0-99b1-b02df4b4c3f7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894493299,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      session-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      thread-id: [01a2d677-823d-7ee3-9018-b2ac9f3f17b9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,25,28-29,31,26,32,34-36,39-41"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"43"},"x-codex-installation-id":"[removed]","session_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9","x-codex-window-id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0","root_turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","turn_id":"01a2d677-9df8-7f72-987a-6fc0602484a3","thread_id":"01a2d677-823d-7ee3-9018-b2ac9f3f17b9"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7ddc57e4f74f4cef97ebe23580a907cd\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_0d1b7e549b3b48ea83bb4807262ac33b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_0d1b7e549b3b48ea83bb4807262ac33b\",\"delta\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_0d1b7e549b3b48ea83bb4807262ac33b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7ddc57e4f74f4cef97ebe23580a907cd\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":23847,\"output_tokens\":5,\"total_tokens\":23852,\"input_tokens_details\":{\"cached_tokens\":21600,\"cache_write_tokens\":2247}}}}\n\n"
    chunks: [139, 204, 189, 284, 307]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 23847, cachedInputTokens: 21600, cacheWriteTokens: 2247, outputTokens: 5}
    pieces: {43: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"thread_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-9df8-7f72-987a-6fc0602484a3\",\"window_id\":\"01a2d677-823d-7ee3-9018-b2ac9f3f17b9:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-8249-77b0-99b1-b02df4b4c3f7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-9df8-7f72-987a-6fc0602484a3\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894493299,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d677-a321-7573-baaf-ba3718e8a1d4
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 6}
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
      verdict: {reason: classifier-unavailable, failure: no-task}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-a321-7573-baaf-ba3718e8a1d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4","thread_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4","agent_name":"[[text#41:5]]","turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","window_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4:0","window_number":0,"context_window_id":"01a2d677-a323-7630-bbd5-5b15e6f58ea8","request_kind":"turn","history_initialization":"cleared","root_turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894495022,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-a321-7573-baaf-ba3718e8a1d4]
      session-id: [01a2d677-a321-7573-baaf-ba3718e8a1d4]
      thread-id: [01a2d677-a321-7573-baaf-ba3718e8a1d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"44-50"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-a321-7573-baaf-ba3718e8a1d4","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d677-a321-7573-baaf-ba3718e8a1d4:0","turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","session_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4","root_turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","x-codex-turn-metadata":{"$piece":"51"},"x-codex-installation-id":"[removed]","thread_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d677-a321-7573-baaf-ba3718e8a1d4
        action: start
        model: gpt-6.3-astra
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16056, cached: true, forAnHour: false}
    pieces: {44: '{"type":"additional_tools","id":"at_01a2d677-a59d-7a32-9d9d-d55b3dc764c8","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 45: '{"type":"message","id":"msg_01a2d677-a59d-7a32-9d9d-d5603a363f7f","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.1339605,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 46: '{"type":"message","id":"msg_01a2d677-a59d-7a32-9d9d-d5753c095b31","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.1339622,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 47: '{"type":"message","id":"msg_01a2d677-a59d-7a32-9d9d-d5810d12a1f3","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.133963,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 48: '{"type":"message","id":"msg_01a2d677-a59d-7a32-9d9d-d59bb7143647","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.133964,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 49: '{"type":"message","id":"msg_01a2d677-a59d-7a32-9d9d-d5aeb50e8494","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.133965,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 50: '{"type":"message","id":"msg_01a2d677-a628-7912-bbab-99145ae2b03b","role":"user","content":[{"type":"input_text","text":"Read the approved plan at [[text#94:94]] and implement it."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.272848,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 51: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-a321-7573-baaf-ba3718e8a1d4\",\"thread_id\":\"01a2d677-a321-7573-baaf-ba3718e8a1d4\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-a51b-7ea1-97dc-83af27327b29\",\"window_id\":\"01a2d677-a321-7573-baaf-ba3718e8a1d4:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-a323-7630-bbd5-5b15e6f58ea8\",\"request_kind\":\"turn\",\"history_initialization\":\"cleared\",\"root_turn_id\":\"01a2d677-a51b-7ea1-97dc-83af27327b29\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894495022,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-a321-7573-baaf-ba3718e8a1d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4","thread_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4","agent_name":"[[text#41:5]]","turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","window_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4:0","window_number":0,"context_window_id":"01a2d677-a323-7630-bbd5-5b15e6f58ea8","request_kind":"turn","history_initialization":"cleared","root_turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894495022,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-a321-7573-baaf-ba3718e8a1d4]
      session-id: [01a2d677-a321-7573-baaf-ba3718e8a1d4]
      thread-id: [01a2d677-a321-7573-baaf-ba3718e8a1d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"44,52,46,53,48-50,54"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-a321-7573-baaf-ba3718e8a1d4","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d677-a321-7573-baaf-ba3718e8a1d4:0","turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","session_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4","root_turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","x-codex-turn-metadata":{"$piece":"55"},"x-codex-installation-id":"[removed]","thread_id":"01a2d677-a321-7573-baaf-ba3718e8a1d4"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a5ef3bb8da6046d492a5a4c7ccd11e8b\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f8532d33120940ef81a8b9d716c63cd1\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f8532d33120940ef81a8b9d716c63cd1\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f8532d33120940ef81a8b9d716c63cd1\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a5ef3bb8da6046d492a5a4c7ccd11e8b\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12535,\"output_tokens\":5,\"total_tokens\":12540,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12530}}}}\n\n"
    chunks: [141, 204, 154, 249, 306]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 12535, cachedInputTokens: 0, cacheWriteTokens: 12530, outputTokens: 5}
    pieces: {52: '{"type":"message","id":"msg_01a2d677-a59d-7a32-9d9d-d5603a363f7f","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.1339605,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 53: '{"type":"message","id":"msg_01a2d677-a59d-7a32-9d9d-d5810d12a1f3","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a51b-7ea1-97dc-83af27327b29","create_time":1798894495.133963,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 54: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 55: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-a321-7573-baaf-ba3718e8a1d4\",\"thread_id\":\"01a2d677-a321-7573-baaf-ba3718e8a1d4\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-a51b-7ea1-97dc-83af27327b29\",\"window_id\":\"01a2d677-a321-7573-baaf-ba3718e8a1d4:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-a323-7630-bbd5-5b15e6f58ea8\",\"request_kind\":\"turn\",\"history_initialization\":\"cleared\",\"root_turn_id\":\"01a2d677-a51b-7ea1-97dc-83af27327b29\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894495022,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","thread_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","agent_name":"[[text#41:5]]","turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","window_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0","window_number":0,"context_window_id":"01a2d677-a6f1-7823-8aa8-24ae6e809393","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894495568,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-a6d6-77b0-9303-9f3fba97ca5e]
      session-id: [01a2d677-a6d6-77b0-9303-9f3fba97ca5e]
      thread-id: [01a2d677-a6d6-77b0-9303-9f3fba97ca5e]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"56-62"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"63"},"x-codex-installation-id":"[removed]","session_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","thread_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","root_turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","x-codex-window-id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 7
      outcome:
        kind: side
        evidence: thread_title
        action: borrow_or_fast
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {56: '{"type":"additional_tools","id":"at_01a2d677-a773-7211-a565-8d287d1e1f08","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 57: '{"type":"message","id":"msg_01a2d677-a773-7211-a565-8d380b7debe0","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","create_time":1798894495.6039927,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 58: '{"type":"message","id":"msg_01a2d677-a773-7211-a565-8d4b6dc87da9","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","create_time":1798894495.603994,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 59: '{"type":"message","id":"msg_01a2d677-a773-7211-a565-8d5ca71654ad","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","create_time":1798894495.6039948,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 60: '{"type":"message","id":"msg_01a2d677-a773-7211-a565-8d656d2b9bf5","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","create_time":1798894495.6039956,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 61: '{"type":"message","id":"msg_01a2d677-a773-7211-a565-8d75f4117c5d","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","create_time":1798894495.6039963,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 62: '{"type":"message","id":"msg_01a2d677-a774-7b73-8142-7c273462dca7","role":"user","content":[{"type":"input_text","text":"[[text#95:551]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","create_time":1798894495.6042755,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 63: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-a6d6-77b0-9303-9f3fba97ca5e\",\"thread_id\":\"01a2d677-a6d6-77b0-9303-9f3fba97ca5e\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd\",\"window_id\":\"01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-a6f1-7823-8aa8-24ae6e809393\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894495568,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","thread_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","agent_name":"[[text#41:5]]","turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","window_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0","window_number":0,"context_window_id":"01a2d677-a6f1-7823-8aa8-24ae6e809393","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894495568,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d677-a6d6-77b0-9303-9f3fba97ca5e]
      session-id: [01a2d677-a6d6-77b0-9303-9f3fba97ca5e]
      thread-id: [01a2d677-a6d6-77b0-9303-9f3fba97ca5e]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"64-65,58-62"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"66"},"x-codex-installation-id":"[removed]","session_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","thread_id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e","turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","root_turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","x-codex-window-id":"01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_148bed38f043459ea74873543d11fac5\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_45b3b8a70c3b4a51a6d0d4de0bed870e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_45b3b8a70c3b4a51a6d0d4de0bed870e\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_45b3b8a70c3b4a51a6d0d4de0bed870e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_148bed38f043459ea74873543d11fac5\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8493,\"output_tokens\":5,\"total_tokens\":8498,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8493}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 7
      delivery:
        status: 200
        usage: {totalInputTokens: 8493, cachedInputTokens: 0, cacheWriteTokens: 8493, outputTokens: 5}
    pieces: {64: '{"type":"additional_tools","id":"at_01a2d677-a773-7211-a565-8d287d1e1f08","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 65: '{"type":"message","id":"msg_01a2d677-a773-7211-a565-8d380b7debe0","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd","create_time":1798894495.6039927,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 66: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d677-a6d6-77b0-9303-9f3fba97ca5e\",\"thread_id\":\"01a2d677-a6d6-77b0-9303-9f3fba97ca5e\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd\",\"window_id\":\"01a2d677-a6d6-77b0-9303-9f3fba97ca5e:0\",\"window_number\":0,\"context_window_id\":\"01a2d677-a6f1-7823-8aa8-24ae6e809393\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d677-a731-7922-8b5f-f9ef9f7cbbdd\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894495568,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
