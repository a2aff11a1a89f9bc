begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:55:30Z'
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894535104},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d678-5028-7141-9a33-3575d158f79b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-5028-7141-9a33-3575d158f79b","thread_id":"01a2d678-5028-7141-9a33-3575d158f79b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","window_id":"01a2d678-5028-7141-9a33-3575d158f79b:0","window_number":0,"context_window_id":"01a2d678-5029-79c0-b181-be00f1b17a95","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894538903,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-5028-7141-9a33-3575d158f79b]
      session-id: [01a2d678-5028-7141-9a33-3575d158f79b]
      thread-id: [01a2d678-5028-7141-9a33-3575d158f79b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-5028-7141-9a33-3575d158f79b","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d678-5028-7141-9a33-3575d158f79b:0","root_turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","thread_id":"01a2d678-5028-7141-9a33-3575d158f79b","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"8"},"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","session_id":"01a2d678-5028-7141-9a33-3575d158f79b"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d678-50ba-7090-9a88-4e435667e971","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d678-50ba-7090-9a88-4e5fc94c3a5e","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","create_time":1798894538.9383075,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d678-50ba-7090-9a88-4e677ee8fec6","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","create_time":1798894538.9383092,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d678-50ba-7090-9a88-4e7f875f44a9","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","create_time":1798894538.9383104,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d678-50ba-7090-9a88-4e81e8787a07","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","create_time":1798894538.9383118,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d678-50ba-7090-9a88-4e98ce6007e0","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","create_time":1798894538.9383128,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d678-50ca-7dd0-9e4a-70fe98655d01","role":"user","content":[{"type":"input_text","text":"[[text#72:491]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","create_time":1798894538.9544485,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-5028-7141-9a33-3575d158f79b\",\"thread_id\":\"01a2d678-5028-7141-9a33-3575d158f79b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-5074-7aa3-beee-139f93a887d4\",\"window_id\":\"01a2d678-5028-7141-9a33-3575d158f79b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-5029-79c0-b181-be00f1b17a95\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-5074-7aa3-beee-139f93a887d4\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894538903,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d678-4b36-7e23-949c-2ea90aa7738b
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
      x-codex-window-id: ['01a2d678-5028-7141-9a33-3575d158f79b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-5028-7141-9a33-3575d158f79b","thread_id":"01a2d678-5028-7141-9a33-3575d158f79b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","window_id":"01a2d678-5028-7141-9a33-3575d158f79b:0","window_number":0,"context_window_id":"01a2d678-5029-79c0-b181-be00f1b17a95","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894538903,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-5028-7141-9a33-3575d158f79b]
      session-id: [01a2d678-5028-7141-9a33-3575d158f79b]
      thread-id: [01a2d678-5028-7141-9a33-3575d158f79b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-5028-7141-9a33-3575d158f79b","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d678-5028-7141-9a33-3575d158f79b:0","root_turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","thread_id":"01a2d678-5028-7141-9a33-3575d158f79b","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"11"},"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","session_id":"01a2d678-5028-7141-9a33-3575d158f79b"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_971a638209a7447b9b77f891babeec22\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9f3b94f5bfcb42c89a73c3cce61e9810\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9f3b94f5bfcb42c89a73c3cce61e9810\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9f3b94f5bfcb42c89a73c3cce61e9810\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_971a638209a7447b9b77f891babeec22\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8478,\"output_tokens\":5,\"total_tokens\":8483,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8478}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8478, cachedInputTokens: 0, cacheWriteTokens: 8478, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d678-50ba-7090-9a88-4e435667e971","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d678-50ba-7090-9a88-4e5fc94c3a5e","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5074-7aa3-beee-139f93a887d4","create_time":1798894538.9383075,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-5028-7141-9a33-3575d158f79b\",\"thread_id\":\"01a2d678-5028-7141-9a33-3575d158f79b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-5074-7aa3-beee-139f93a887d4\",\"window_id\":\"01a2d678-5028-7141-9a33-3575d158f79b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-5029-79c0-b181-be00f1b17a95\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-5074-7aa3-beee-139f93a887d4\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894538903,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
        ms: 881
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
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894537991,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","x-codex-turn-metadata":{"$piece":"19"},"x-codex-installation-id":"[removed]","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b"}}'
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
        conversation: 01a2d678-4b36-7e23-949c-2ea90aa7738b
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d678-4e45-7841-bdc3-a19077b94d34","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d678-4e45-7841-bdc3-a1ae28b54e08","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","create_time":1798894538.309275,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d678-4e45-7841-bdc3-a1bbf5d87ce2","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","create_time":1798894538.309276,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d678-4e45-7841-bdc3-a1c2312e0214","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","create_time":1798894538.309277,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d678-4e45-7841-bdc3-a1d7b1170e6a","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","create_time":1798894538.309278,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d678-4e45-7841-bdc3-a1e20d0a4caa","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","create_time":1798894538.3092792,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d678-4e9b-7c71-9495-b67eff12b568","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","create_time":1798894538.3951502,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"thread_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-4cf1-70b2-902e-18f99ec4037b\",\"window_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-4b3f-7cb0-9130-291f6a423286\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-4cf1-70b2-902e-18f99ec4037b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894537991,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894537991,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","x-codex-turn-metadata":{"$piece":"21"},"x-codex-installation-id":"[removed]","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_6620513f71874fd9873fbcfa39900c5b\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_df1216ee9f634d8ebb3ba7c984c69023\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_df1216ee9f634d8ebb3ba7c984c69023\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_df1216ee9f634d8ebb3ba7c984c69023\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_6620513f71874fd9873fbcfa39900c5b\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14529,\"output_tokens\":5,\"total_tokens\":14534,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14523}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14529, cachedInputTokens: 0, cacheWriteTokens: 14523, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"thread_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-4cf1-70b2-902e-18f99ec4037b\",\"window_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-4b3f-7cb0-9130-291f6a423286\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-4cf1-70b2-902e-18f99ec4037b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894537991,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 3
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 64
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
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894542239,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","x-codex-turn-metadata":{"$piece":"24"},"root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d678-4b36-7e23-949c-2ea90aa7738b
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14534, cached: true, forAnHour: false, expected: 14523}
    pieces: {22: '{"type":"message","id":"msg_df1216ee9f634d8ebb3ba7c984c69023","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-4cf1-70b2-902e-18f99ec4037b","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_01a2d678-5e27-7153-ba8b-851ff0a00f34","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","create_time":1798894542.3755035,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"thread_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-5d70-74a1-b0d6-5d40b80af69e\",\"window_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-4b3f-7cb0-9130-291f6a423286\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-5d70-74a1-b0d6-5d40b80af69e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894542239,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894542239,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"12-18,20,22,26-28,23,29"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","x-codex-turn-metadata":{"$piece":"30"},"root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b"}}'
  response:
    status: {code: 400, message: Bad Request}
    headers:
      content-type: [application/json]
    body: {string: '{"error": {"message": "Your plan does not include this model."}}'}
    chunks: [64]
    notes:
      id: 3
      delivery: {status: 503, edited: true}
    pieces: {25: '"<model_instructions>\nYou are now gpt-6.3-astra.\nThese instructions take the place of your earlier base instructions:\n\n[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]\n</model_instructions>"', 26: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"25"}}]}', 27: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}]}', 28: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}]}', 29: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 30: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"thread_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-5d70-74a1-b0d6-5d40b80af69e\",\"window_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-4b3f-7cb0-9130-291f6a423286\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-5d70-74a1-b0d6-5d40b80af69e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894542239,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894542239,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","x-codex-turn-metadata":{"$piece":"24"},"root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d678-4b36-7e23-949c-2ea90aa7738b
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
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894542239,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,31"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","x-codex-turn-metadata":{"$piece":"32"},"root_turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_381b7196596c4a8abadfdea3bda932cc\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_fbe540321ffa4249ac2157b4d3e0d102\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_fbe540321ffa4249ac2157b4d3e0d102\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_fbe540321ffa4249ac2157b4d3e0d102\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_381b7196596c4a8abadfdea3bda932cc\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14573,\"output_tokens\":5,\"total_tokens\":14578,\"input_tokens_details\":{\"cached_tokens\":14523,\"cache_write_tokens\":45}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14573, cachedInputTokens: 14523, cacheWriteTokens: 45, outputTokens: 5}
    pieces: {31: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"thread_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-5d70-74a1-b0d6-5d40b80af69e\",\"window_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-4b3f-7cb0-9130-291f6a423286\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-5d70-74a1-b0d6-5d40b80af69e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894542239,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1105, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol]
        ms: 34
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
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894544777,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23,33-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"35"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d678-4b36-7e23-949c-2ea90aa7738b
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14578, cached: true, forAnHour: false, expected: 14568}
      avoided:
        refused: [gpt-6.3-astra]
    pieces: {33: '{"type":"message","id":"msg_fbe540321ffa4249ac2157b4d3e0d102","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-5d70-74a1-b0d6-5d40b80af69e","content_item_kinds":["unknown"]}}', 34: '{"type":"message","id":"msg_01a2d678-6806-7973-a2a1-0a7803d182f9","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","create_time":1798894544.9020965,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 35: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"thread_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-6763-7fe2-a12d-cec07ee1b813\",\"window_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-4b3f-7cb0-9130-291f6a423286\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-6763-7fe2-a12d-cec07ee1b813\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894544777,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d678-4b36-7e23-949c-2ea90aa7738b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","agent_name":"[[text#41:5]]","turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","window_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0","window_number":0,"context_window_id":"01a2d678-4b3f-7cb0-9130-291f6a423286","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894544777,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      session-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      thread-id: [01a2d678-4b36-7e23-949c-2ea90aa7738b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,31,33-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-4b36-7e23-949c-2ea90aa7738b","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"36"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","thread_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","session_id":"01a2d678-4b36-7e23-949c-2ea90aa7738b","turn_id":"01a2d678-6763-7fe2-a12d-cec07ee1b813","x-codex-window-id":"01a2d678-4b36-7e23-949c-2ea90aa7738b:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f2e11a3dd4a546079450d4e457d6c84a\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_fec8d76cbc87478c877fc7119119b238\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_fec8d76cbc87478c877fc7119119b238\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_fec8d76cbc87478c877fc7119119b238\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f2e11a3dd4a546079450d4e457d6c84a\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14597,\"output_tokens\":5,\"total_tokens\":14602,\"input_tokens_details\":{\"cached_tokens\":14568,\"cache_write_tokens\":29}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14597, cachedInputTokens: 14568, cacheWriteTokens: 29, outputTokens: 5}
    pieces: {36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"thread_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-6763-7fe2-a12d-cec07ee1b813\",\"window_id\":\"01a2d678-4b36-7e23-949c-2ea90aa7738b:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-4b3f-7cb0-9130-291f6a423286\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-6763-7fe2-a12d-cec07ee1b813\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894544777,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
