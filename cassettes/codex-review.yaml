begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:47:49Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: /review before any task uses the uncertain profile and pins nothing, so the first task still picks the route.
  expect:
    routes:
    - first gpt-6-luna / low
    also:
    - review gpt-6-sol / high
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-sol","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#27:18747+208]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:18747+208]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef5-c273-79d2-824b-ad3c05d0b9c9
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
      x-codex-window-id: ['01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","thread_id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","window_id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0","window_number":0,"context_window_id":"01a2aef5-c416-75e0-a9a3-9d0766da0e4c","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","parent_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","root_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","subagent_kind":"review","thread_source":"subagent","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231671842,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-codex-parent-thread-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      x-openai-subagent: [review]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-c416-75e0-a9a3-9d14a8f49f5b]
      session-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      thread-id: [01a2aef5-c416-75e0-a9a3-9d14a8f49f5b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-5"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","text":{"verbosity":"low"},"client_metadata":{"x-openai-subagent":"review","x-codex-parent-thread-id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","x-codex-window-id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0","thread_id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b","root_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","x-codex-turn-metadata":{"$piece":"6"},"parent_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: review
        evidence: review subagent
        conversation: 01a2aef5-c273-79d2-824b-ad3c05d0b9c9
        action: borrow_or_uncertain
        model: gpt-6-sol
        effort: high
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef5-c442-7f10-8cc2-07f4294f3b6e","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:10413+288]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"}]},{"type":"namespace","name":"clock","description":"[[text#39:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#40:143]]","strict":false,"parameters":"[[json#41:201]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef5-c442-7f10-8cc2-080bc466933c","role":"developer","content":[{"type":"input_text","text":"[[text#42:7665+163]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","create_time":1798231671.874874,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef5-c442-7f10-8cc2-081b6e0daabe","role":"developer","content":[{"type":"input_text","text":"[[text#43:588]]"},{"type":"input_text","text":"[[text#44:529]]"},{"type":"input_text","text":"[[text#45:99]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","create_time":1798231671.8748758,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef5-c442-7f10-8cc2-082535c37196","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#46:24]]</cwd>\n  [[text#47:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","create_time":1798231671.8748772,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 5: '{"type":"message","id":"msg_01a2aef5-c45c-7502-9270-89b1e71ec7f0","role":"user","content":[{"type":"input_text","text":"Check the locking."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","create_time":1798231671.9000988,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 6: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"thread_id\":\"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-c41f-7572-a042-eb69bc30f7f2\",\"window_id\":\"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-c416-75e0-a9a3-9d0766da0e4c\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"parent_turn_id\":\"01a2aef5-c39c-72f3-98c1-6849a596cc21\",\"root_turn_id\":\"01a2aef5-c39c-72f3-98c1-6849a596cc21\",\"subagent_kind\":\"review\",\"thread_source\":\"subagent\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231671842,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","thread_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","window_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0","window_number":0,"context_window_id":"01a2aef5-c4e9-7be0-aedc-83899ae42664","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231672072,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-c4e8-74c1-9ad6-f09baf87f501]
      session-id: [01a2aef5-c4e8-74c1-9ad6-f09baf87f501]
      thread-id: [01a2aef5-c4e8-74c1-9ad6-f09baf87f501]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"7-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#48:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"14"},"session_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","x-codex-window-id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0","turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","root_turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","thread_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","x-codex-installation-id":"[removed]"}}'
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
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {7: '{"type":"additional_tools","id":"at_01a2aef5-c514-7711-9c7d-b9649027a54e","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#49:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#39:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#40:143]]","strict":false,"parameters":"[[json#41:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#52:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#53:232]]","strict":false,"parameters":"[[json#54:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#55:136]]","strict":false,"parameters":"[[json#56:189]]"},{"type":"function","name":"list_agents","description":"[[text#57:88]]","strict":false,"parameters":"[[json#58:187]]"},{"type":"function","name":"send_message","description":"[[text#59:105]]","strict":false,"parameters":"[[json#60:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#61:1121]]","strict":false,"parameters":"[[json#62:748]]"},{"type":"function","name":"wait_agent","description":"[[text#63:383]]","strict":false,"parameters":"[[json#64:174]]"}]}]}', 8: '{"type":"message","id":"msg_01a2aef5-c514-7711-9c7d-b975cab1b553","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","create_time":1798231672.084366,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 9: '{"type":"message","id":"msg_01a2aef5-c514-7711-9c7d-b98fd54a9795","role":"developer","content":[{"type":"input_text","text":"[[text#65:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","create_time":1798231672.0843678,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"message","id":"msg_01a2aef5-c514-7711-9c7d-b99037976b1c","role":"developer","content":[{"type":"input_text","text":"[[text#66:18]][[text#17:1100]]\n\n[[text#67:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","create_time":1798231672.0843687,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 11: '{"type":"message","id":"msg_01a2aef5-c514-7711-9c7d-b9aabf094b93","role":"developer","content":[{"type":"input_text","text":"[[text#68:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","create_time":1798231672.08437,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '{"type":"message","id":"msg_01a2aef5-c514-7711-9c7d-b9b253ebd97b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#46:24]]</cwd>\n  [[text#69:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","create_time":1798231672.084371,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 13: '{"type":"message","id":"msg_01a2aef5-c516-7a50-a04d-1e0386e6ec45","role":"user","content":[{"type":"input_text","text":"[[text#70:431]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","create_time":1798231672.0860772,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 14: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-c4e8-74c1-9ad6-f09baf87f501\",\"thread_id\":\"01a2aef5-c4e8-74c1-9ad6-f09baf87f501\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-c4f8-75f3-bc85-66250e2f4a94\",\"window_id\":\"01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-c4e9-7be0-aedc-83899ae42664\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-c4f8-75f3-bc85-66250e2f4a94\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231672072,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","thread_id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","window_id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0","window_number":0,"context_window_id":"01a2aef5-c416-75e0-a9a3-9d0766da0e4c","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","parent_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","root_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","subagent_kind":"review","thread_source":"subagent","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231671842,"analytics_enabled":false,"model":"gpt-6-sol","reasoning_effort":"high"}']
      x-codex-parent-thread-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      x-openai-subagent: [review]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-c416-75e0-a9a3-9d14a8f49f5b]
      session-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      thread-id: [01a2aef5-c416-75e0-a9a3-9d14a8f49f5b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-sol","stream":true,"input":[{"$piece":"1-5"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","text":{"verbosity":"low"},"client_metadata":{"x-openai-subagent":"review","x-codex-parent-thread-id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","x-codex-window-id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0","thread_id":"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b","root_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","x-codex-turn-metadata":{"$piece":"15"},"parent_turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","turn_id":"01a2aef5-c41f-7572-a042-eb69bc30f7f2","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f93bb16f3460447699a47ec476d503b5\",\"model\":\"gpt-6-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_674b729aa8184c5cbc923f40da3e3423\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_674b729aa8184c5cbc923f40da3e3423\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_674b729aa8184c5cbc923f40da3e3423\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f93bb16f3460447699a47ec476d503b5\",\"model\":\"gpt-6-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [137, 204, 154, 249, 296]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {15: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"thread_id\":\"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-c41f-7572-a042-eb69bc30f7f2\",\"window_id\":\"01a2aef5-c416-75e0-a9a3-9d14a8f49f5b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-c416-75e0-a9a3-9d0766da0e4c\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"parent_turn_id\":\"01a2aef5-c39c-72f3-98c1-6849a596cc21\",\"root_turn_id\":\"01a2aef5-c39c-72f3-98c1-6849a596cc21\",\"subagent_kind\":\"review\",\"thread_source\":\"subagent\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231671842,\"analytics_enabled\":false,\"model\":\"gpt-6-sol\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","thread_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","window_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0","window_number":0,"context_window_id":"01a2aef5-c4e9-7be0-aedc-83899ae42664","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231672072,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-c4e8-74c1-9ad6-f09baf87f501]
      session-id: [01a2aef5-c4e8-74c1-9ad6-f09baf87f501]
      thread-id: [01a2aef5-c4e8-74c1-9ad6-f09baf87f501]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"7-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#48:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-turn-metadata":{"$piece":"16"},"session_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","x-codex-window-id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0","turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","root_turn_id":"01a2aef5-c4f8-75f3-bc85-66250e2f4a94","thread_id":"01a2aef5-c4e8-74c1-9ad6-f09baf87f501","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_fb885e9a0cba4207b553478868aac1dc\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_141133dc0a154c4585e43d8b3b338818\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_141133dc0a154c4585e43d8b3b338818\",\"delta\":\"[[text#71:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_141133dc0a154c4585e43d8b3b338818\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#71:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_fb885e9a0cba4207b553478868aac1dc\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-c4e8-74c1-9ad6-f09baf87f501\",\"thread_id\":\"01a2aef5-c4e8-74c1-9ad6-f09baf87f501\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-c4f8-75f3-bc85-66250e2f4a94\",\"window_id\":\"01a2aef5-c4e8-74c1-9ad6-f09baf87f501:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-c4e9-7be0-aedc-83899ae42664\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-c4f8-75f3-bc85-66250e2f4a94\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231672072,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1056, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 270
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
      verdict: {tier: routine, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","thread_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","window_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0","window_number":0,"context_window_id":"01a2aef5-c286-7563-b402-212fe7fc1fae","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231672776,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      session-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      thread-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"17-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0","x-codex-turn-metadata":{"$piece":"26"},"x-codex-installation-id":"[removed]","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","thread_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","root_turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef5-c273-79d2-824b-ad3c05d0b9c9
        action: start
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {17: '{"type":"message","id":"msg_01a2aef5-c5ee-7931-9fd5-b4adcc887bb1","role":"user","content":[{"type":"input_text","text":"<user_action>\n  [[text#72:217]]\n  </user_action>\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","create_time":1798231672.3021824,"content_item_kinds":["unknown"]}}', 18: '{"type":"message","id":"msg_01a2aef5-c65a-76d1-a35a-4902bbbbe02a","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c39c-72f3-98c1-6849a596cc21","content_item_kinds":["unknown"]}}', 19: '{"type":"additional_tools","id":"at_01a2aef5-c81a-7fc1-940c-818720b453df","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#73:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#74:556]]","strict":false,"parameters":"[[json#75:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#39:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#40:143]]","strict":false,"parameters":"[[json#41:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#52:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#53:232]]","strict":false,"parameters":"[[json#54:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#55:136]]","strict":false,"parameters":"[[json#56:189]]"},{"type":"function","name":"list_agents","description":"[[text#57:88]]","strict":false,"parameters":"[[json#58:187]]"},{"type":"function","name":"send_message","description":"[[text#59:105]]","strict":false,"parameters":"[[json#60:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#61:1121]]","strict":false,"parameters":"[[json#62:748]]"},{"type":"function","name":"wait_agent","description":"[[text#63:383]]","strict":false,"parameters":"[[json#64:174]]"}]}]}', 20: '{"type":"message","id":"msg_01a2aef5-c81a-7fc1-940c-819b3fe024e4","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","create_time":1798231672.8587255,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 21: '{"type":"message","id":"msg_01a2aef5-c81a-7fc1-940c-81a5fc4da010","role":"developer","content":[{"type":"input_text","text":"[[text#43:588]]"},{"type":"input_text","text":"[[text#76:4070+96]]"},{"type":"input_text","text":"[[text#77:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","create_time":1798231672.8587275,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 22: '{"type":"message","id":"msg_01a2aef5-c81a-7fc1-940c-81bfb47f9857","role":"developer","content":[{"type":"input_text","text":"[[text#66:18]][[text#17:1100]]\n\n[[text#67:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","create_time":1798231672.8587286,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 23: '{"type":"message","id":"msg_01a2aef5-c81a-7fc1-940c-81ca79fc1fdd","role":"developer","content":[{"type":"input_text","text":"[[text#68:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","create_time":1798231672.8587296,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 24: '{"type":"message","id":"msg_01a2aef5-c81a-7fc1-940c-81de08615d05","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#46:24]]</cwd>\n  [[text#47:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","create_time":1798231672.8587308,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 25: '{"type":"message","id":"msg_01a2aef5-c896-70f2-b514-3cc060135a0b","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","create_time":1798231672.982075,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"thread_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-c786-7751-85d6-2417a9ae11ab\",\"window_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-c286-7563-b402-212fe7fc1fae\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-c786-7751-85d6-2417a9ae11ab\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231672776,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","thread_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","window_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0","window_number":0,"context_window_id":"01a2aef5-c286-7563-b402-212fe7fc1fae","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231672776,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      session-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      thread-id: [01a2aef5-c273-79d2-824b-ad3c05d0b9c9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"service_tier":"priority","input":[{"$piece":"17-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0","x-codex-turn-metadata":{"$piece":"27"},"x-codex-installation-id":"[removed]","session_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","thread_id":"01a2aef5-c273-79d2-824b-ad3c05d0b9c9","root_turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab","turn_id":"01a2aef5-c786-7751-85d6-2417a9ae11ab"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a1f52ad220644cc891e2dc342d7972b6\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_5215997536f7497f9220a556e4231e32\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_5215997536f7497f9220a556e4231e32\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_5215997536f7497f9220a556e4231e32\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a1f52ad220644cc891e2dc342d7972b6\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"thread_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-c786-7751-85d6-2417a9ae11ab\",\"window_id\":\"01a2aef5-c273-79d2-824b-ad3c05d0b9c9:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-c286-7563-b402-212fe7fc1fae\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-c786-7751-85d6-2417a9ae11ab\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231672776,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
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
