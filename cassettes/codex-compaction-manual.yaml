begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:51:44Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: /compact runs on the route, and the shortened thread keeps it.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - follow-up gpt-6-astra / xhigh
    also:
    - compaction gpt-6-astra / xhigh
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894306800},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d674-cd9f-76d0-ad07-9a613cf629c7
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
      x-codex-window-id: ['01a2d674-d14a-7022-a47e-eab8f26e0ed5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","thread_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","agent_name":"[[text#41:5]]","turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","window_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5:0","window_number":0,"context_window_id":"01a2d674-d14b-72c2-9cf8-b524a8a7e801","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894309791,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-d14a-7022-a47e-eab8f26e0ed5]
      session-id: [01a2d674-d14a-7022-a47e-eab8f26e0ed5]
      thread-id: [01a2d674-d14a-7022-a47e-eab8f26e0ed5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","x-codex-window-id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5:0","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"8"},"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","session_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","thread_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5"}}'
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
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d674-d1b4-7c92-af2a-a2028a14c0ee","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d674-d1b4-7c92-af2a-a217ffa25748","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.8122535,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d674-d1b4-7c92-af2a-a221075795ed","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.8122547,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d674-d1b4-7c92-af2a-a231461118b8","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.8122554,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d674-d1b4-7c92-af2a-a24774a41d46","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.812256,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d674-d1b4-7c92-af2a-a252e485b672","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.8122566,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d674-d1bf-7420-b7bf-e344584030ec","role":"user","content":[{"type":"input_text","text":"[[text#72:475]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.823226,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-d14a-7022-a47e-eab8f26e0ed5\",\"thread_id\":\"01a2d674-d14a-7022-a47e-eab8f26e0ed5\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-d181-79c1-8673-13c97d5575c2\",\"window_id\":\"01a2d674-d14a-7022-a47e-eab8f26e0ed5:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-d14b-72c2-9cf8-b524a8a7e801\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-d181-79c1-8673-13c97d5575c2\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894309791,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-d14a-7022-a47e-eab8f26e0ed5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","thread_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","agent_name":"[[text#41:5]]","turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","window_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5:0","window_number":0,"context_window_id":"01a2d674-d14b-72c2-9cf8-b524a8a7e801","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894309791,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-d14a-7022-a47e-eab8f26e0ed5]
      session-id: [01a2d674-d14a-7022-a47e-eab8f26e0ed5]
      thread-id: [01a2d674-d14a-7022-a47e-eab8f26e0ed5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3,11,5-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","x-codex-window-id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5:0","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"12"},"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","session_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5","thread_id":"01a2d674-d14a-7022-a47e-eab8f26e0ed5"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_91b623b9f69d4b76990e5abe403dd1fe\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_26ce73025b4d4501a904b29d704129e0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_26ce73025b4d4501a904b29d704129e0\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_26ce73025b4d4501a904b29d704129e0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_91b623b9f69d4b76990e5abe403dd1fe\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8474,\"output_tokens\":5,\"total_tokens\":8479,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8474}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8474, cachedInputTokens: 0, cacheWriteTokens: 8474, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d674-d1b4-7c92-af2a-a2028a14c0ee","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d674-d1b4-7c92-af2a-a217ffa25748","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.8122535,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d674-d1b4-7c92-af2a-a231461118b8","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-d181-79c1-8673-13c97d5575c2","create_time":1798894309.8122554,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-d14a-7022-a47e-eab8f26e0ed5\",\"thread_id\":\"01a2d674-d14a-7022-a47e-eab8f26e0ed5\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-d181-79c1-8673-13c97d5575c2\",\"window_id\":\"01a2d674-d14a-7022-a47e-eab8f26e0ed5:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-d14b-72c2-9cf8-b524a8a7e801\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-d181-79c1-8673-13c97d5575c2\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894309791,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1128, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 541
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
      verdict: {tier: demanding, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-cd9f-76d0-ad07-9a613cf629c7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","agent_name":"[[text#41:5]]","turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","window_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0","window_number":0,"context_window_id":"01a2d674-cda0-71f0-ba18-64aec46a3756","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894309162,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      session-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      thread-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"13-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-installation-id":"[removed]","turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","x-codex-turn-metadata":{"$piece":"20"},"thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-window-id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0"}}'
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
        conversation: 01a2d674-cd9f-76d0-ad07-9a613cf629c7
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14014, cached: true, forAnHour: false}
    pieces: {13: '{"type":"additional_tools","id":"at_01a2d674-cfec-7860-b3d0-93885dd15e1c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 14: '{"type":"message","id":"msg_01a2d674-cfec-7860-b3d0-939efabeb16d","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.356083,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d674-cfec-7860-b3d0-93a383151823","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.3560846,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 16: '{"type":"message","id":"msg_01a2d674-cfec-7860-b3d0-93b71e7696a8","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.3560858,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d674-cfec-7860-b3d0-93c73593886b","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.356087,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 18: '{"type":"message","id":"msg_01a2d674-cfec-7860-b3d0-93df16137f6a","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.3560882,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"message","id":"msg_01a2d674-d035-7082-b085-aa60ea6172de","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.4297624,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"thread_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-cf19-72b0-957a-ffea73b2fd09\",\"window_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-cda0-71f0-ba18-64aec46a3756\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-cf19-72b0-957a-ffea73b2fd09\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894309162,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-cd9f-76d0-ad07-9a613cf629c7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","agent_name":"[[text#41:5]]","turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","window_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0","window_number":0,"context_window_id":"01a2d674-cda0-71f0-ba18-64aec46a3756","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894309162,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      session-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      thread-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"21-22,15,23,17-19,24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-installation-id":"[removed]","turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","x-codex-turn-metadata":{"$piece":"25"},"thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-window-id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a84c4bd1409341b4af8b8f38afbe8ca1\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4ff5a5342f4245dda3e1438dd0111065\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4ff5a5342f4245dda3e1438dd0111065\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4ff5a5342f4245dda3e1438dd0111065\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a84c4bd1409341b4af8b8f38afbe8ca1\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13157,\"output_tokens\":5,\"total_tokens\":13162,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":13151}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 13157, cachedInputTokens: 0, cacheWriteTokens: 13151, outputTokens: 5}
    pieces: {21: '{"type":"additional_tools","id":"at_01a2d674-cfec-7860-b3d0-93885dd15e1c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 22: '{"type":"message","id":"msg_01a2d674-cfec-7860-b3d0-939efabeb16d","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.356083,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 23: '{"type":"message","id":"msg_01a2d674-cfec-7860-b3d0-93b71e7696a8","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","create_time":1798894309.3560858,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 24: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"thread_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-cf19-72b0-957a-ffea73b2fd09\",\"window_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-cda0-71f0-ba18-64aec46a3756\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-cf19-72b0-957a-ffea73b2fd09\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894309162,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-cd9f-76d0-ad07-9a613cf629c7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","agent_name":"[[text#41:5]]","turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","window_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0","window_number":0,"context_window_id":"01a2d674-cda0-71f0-ba18-64aec46a3756","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894311949,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      session-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      thread-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"13-19,26-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-installation-id":"[removed]","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","root_turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","x-codex-window-id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0","x-codex-turn-metadata":{"$piece":"28"},"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: compaction
        evidence: compaction
        conversation: 01a2d674-cd9f-76d0-ad07-9a613cf629c7
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input]
    pieces: {26: '{"type":"message","id":"msg_4ff5a5342f4245dda3e1438dd0111065","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-cf19-72b0-957a-ffea73b2fd09","content_item_kinds":["unknown"]}}', 27: '{"type":"compaction_trigger"}', 28: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"thread_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-da04-70e3-b644-a66b0b83302a\",\"window_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0\",\"window_number\":0,\"context_window_id\":\"01a2d674-cda0-71f0-ba18-64aec46a3756\",\"request_kind\":\"compaction\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-da04-70e3-b644-a66b0b83302a\",\"thread_source\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894311949,\"analytics_enabled\":false,\"compaction\":{\"trigger\":\"manual\",\"reason\":\"user_requested\",\"implementation\":\"responses_compaction_v2\",\"phase\":\"standalone_turn\",\"strategy\":\"memento\"}}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-cd9f-76d0-ad07-9a613cf629c7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","agent_name":"[[text#41:5]]","turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","window_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0","window_number":0,"context_window_id":"01a2d674-cda0-71f0-ba18-64aec46a3756","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894311949,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      session-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      thread-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"21-22,15,23,17-19,24,26-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-installation-id":"[removed]","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","root_turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","x-codex-window-id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:0","x-codex-turn-metadata":{"$piece":"28"},"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_bb0028370c004a7fb22b14247cc2aa4f\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"compaction\",\"id\":\"cmp_1b20b0a946a5470ca5b8458cd4b1b2a8\",\"encrypted_content\":\"Ct0[[text#81:9]]\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_bb0028370c004a7fb22b14247cc2aa4f\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13174,\"output_tokens\":5,\"total_tokens\":13179,\"input_tokens_details\":{\"cached_tokens\":13151,\"cache_write_tokens\":0}}}}\n\n"
    chunks: [139, 189, 304]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 13174, cachedInputTokens: 13151, cacheWriteTokens: 0, outputTokens: 5}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1126, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 32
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
      verdict: {tier: routine, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-cd9f-76d0-ad07-9a613cf629c7:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","agent_name":"[[text#41:5]]","turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59","window_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:1","window_number":1,"context_window_id":"01a2d674-dbb9-77c2-b88b-cf5a4c00dc88","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894313127,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      session-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      thread-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"29-34,19,35-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"37"},"x-codex-window-id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:1","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-installation-id":"[removed]","turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59","root_turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d674-cd9f-76d0-ad07-9a613cf629c7
        action: follow
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14098, cached: false, forAnHour: false}
    pieces: {29: '{"type":"additional_tools","id":"at_01a2d674-dbb9-77c2-b88b-cf6b5908c1a6","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 30: '{"type":"message","id":"msg_01a2d674-dbb9-77c2-b88b-cf78b8b62790","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 31: '{"type":"message","id":"msg_01a2d674-dbb9-77c2-b88b-cf8fc8fa62cb","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 32: '{"type":"message","id":"msg_01a2d674-dbb9-77c2-b88b-cf972c3ce3c7","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 33: '{"type":"message","id":"msg_01a2d674-dbb9-77c2-b88b-cfa2ae087efb","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 34: '{"type":"message","id":"msg_01a2d674-dbb9-77c2-b88b-cfbec06c52a1","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 35: '{"type":"compaction","id":"cmp_1b20b0a946a5470ca5b8458cd4b1b2a8","encrypted_content":"Ct0[[text#81:9]]"}', 36: '{"type":"message","id":"msg_01a2d674-df7e-7872-863d-27d36193134e","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59","create_time":1798894313.3420095,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"thread_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-de57-7bf0-b18c-a6aed6ebdf59\",\"window_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7:1\",\"window_number\":1,\"context_window_id\":\"01a2d674-dbb9-77c2-b88b-cf5a4c00dc88\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-de57-7bf0-b18c-a6aed6ebdf59\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894313127,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d674-cd9f-76d0-ad07-9a613cf629c7:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","agent_name":"[[text#41:5]]","turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59","window_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:1","window_number":1,"context_window_id":"01a2d674-dbb9-77c2-b88b-cf5a4c00dc88","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894313127,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      session-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      thread-id: [01a2d674-cd9f-76d0-ad07-9a613cf629c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"38-39,31,40,33-34,19,35-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"41"},"x-codex-window-id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7:1","session_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","thread_id":"01a2d674-cd9f-76d0-ad07-9a613cf629c7","x-codex-installation-id":"[removed]","turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59","root_turn_id":"01a2d674-de57-7bf0-b18c-a6aed6ebdf59"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_bf7db9b5f4f34315975edef56e378663\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f4e27906874245d7a9344c739611f4a3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f4e27906874245d7a9344c739611f4a3\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f4e27906874245d7a9344c739611f4a3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_bf7db9b5f4f34315975edef56e378663\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13174,\"output_tokens\":5,\"total_tokens\":13179,\"input_tokens_details\":{\"cached_tokens\":13151,\"cache_write_tokens\":23}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 13174, cachedInputTokens: 13151, cacheWriteTokens: 23, outputTokens: 5}
    pieces: {38: '{"type":"additional_tools","id":"at_01a2d674-dbb9-77c2-b88b-cf6b5908c1a6","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 39: '{"type":"message","id":"msg_01a2d674-dbb9-77c2-b88b-cf78b8b62790","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 40: '{"type":"message","id":"msg_01a2d674-dbb9-77c2-b88b-cf972c3ce3c7","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d674-da04-70e3-b644-a66b0b83302a","content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 41: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"thread_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d674-de57-7bf0-b18c-a6aed6ebdf59\",\"window_id\":\"01a2d674-cd9f-76d0-ad07-9a613cf629c7:1\",\"window_number\":1,\"context_window_id\":\"01a2d674-dbb9-77c2-b88b-cf5a4c00dc88\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d674-de57-7bf0-b18c-a6aed6ebdf59\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894313127,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
