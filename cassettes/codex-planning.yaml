begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:27:26Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Plan mode gets the strong tier, and its own effort is no choice. A plan handed over is not judged.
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885648096},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
      x-codex-window-id: ['01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","thread_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","window_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0","window_number":0,"context_window_id":"01a2d5f0-ac42-7881-85b5-890704adc42a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885649491,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ac41-7153-ae5c-04eb87a41a96]
      session-id: [01a2d5f0-ac41-7153-ae5c-04eb87a41a96]
      thread-id: [01a2d5f0-ac41-7153-ae5c-04eb87a41a96]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","session_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","x-codex-window-id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0","x-codex-installation-id":"[removed]","turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","root_turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","x-codex-turn-metadata":{"$piece":"8"}}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f0-ac58-76d1-a7d3-7ada6b3aefab","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f0-ac58-76d1-a7d3-7ae1c9484cf2","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","create_time":1798885649.4960554,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f0-ac58-76d1-a7d3-7af4fed438d7","role":"developer","content":[{"type":"input_text","text":"[[text#60:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","create_time":1798885649.4960566,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d5f0-ac58-76d1-a7d3-7b0e596be0a1","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","create_time":1798885649.4960573,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f0-ac58-76d1-a7d3-7b15923456cc","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","create_time":1798885649.496058,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f0-ac58-76d1-a7d3-7b291522ded0","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#65:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","create_time":1798885649.4960587,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f0-ac58-76d1-a7d3-7b43f52c3a21","role":"user","content":[{"type":"input_text","text":"[[text#66:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","create_time":1798885649.4964492,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ac41-7153-ae5c-04eb87a41a96\",\"thread_id\":\"01a2d5f0-ac41-7153-ae5c-04eb87a41a96\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2\",\"window_id\":\"01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ac42-7881-85b5-890704adc42a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885649491,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3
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
      x-codex-window-id: ['01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","thread_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","window_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0","window_number":0,"context_window_id":"01a2d5f0-ac42-7881-85b5-890704adc42a","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885649491,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-ac41-7153-ae5c-04eb87a41a96]
      session-id: [01a2d5f0-ac41-7153-ae5c-04eb87a41a96]
      thread-id: [01a2d5f0-ac41-7153-ae5c-04eb87a41a96]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","session_id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96","x-codex-window-id":"01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0","x-codex-installation-id":"[removed]","turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","root_turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2bf72e44257a44399d2e12d784fd59ea\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c8732f20b4694f2fbd868b7a68b610a7\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c8732f20b4694f2fbd868b7a68b610a7\",\"delta\":\"[[text#67:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c8732f20b4694f2fbd868b7a68b610a7\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#67:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2bf72e44257a44399d2e12d784fd59ea\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f0-ac58-76d1-a7d3-7ada6b3aefab","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f0-ac58-76d1-a7d3-7ae1c9484cf2","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2","create_time":1798885649.4960554,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-ac41-7153-ae5c-04eb87a41a96\",\"thread_id\":\"01a2d5f0-ac41-7153-ae5c-04eb87a41a96\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2\",\"window_id\":\"01a2d5f0-ac41-7153-ae5c-04eb87a41a96:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-ac42-7881-85b5-890704adc42a\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ac4e-7c01-9974-86e4e9f90dd2\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885649491,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 355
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
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885649291,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","root_turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"19"},"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a"}}'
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
        conversation: 01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d5f0-abdd-7331-b85e-117a13845590","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#68:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#69:556]]","strict":false,"parameters":"[[json#70:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d5f0-abdd-7331-b85e-118d79146e18","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","create_time":1798885649.373873,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d5f0-abdd-7331-b85e-119e2a5c114d","role":"developer","content":[{"type":"input_text","text":"[[text#71:588]]"},{"type":"input_text","text":"[[text#72:4070+96]]"},{"type":"input_text","text":"[[text#73:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","create_time":1798885649.3738744,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d5f0-abdd-7331-b85e-11a8634ac0ac","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","create_time":1798885649.3738754,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d5f0-abdd-7331-b85e-11bb58dd96fa","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","create_time":1798885649.3738763,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d5f0-abdd-7331-b85e-11cb3ca0ef1f","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","create_time":1798885649.373877,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d5f0-ac03-7a13-b6ac-23bc69f4cb08","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","create_time":1798885649.4112465,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885649291,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885649291,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","root_turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"22"},"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_624d90bef19d42598ac09161615ea7a1\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_529fb0a956a440d191a37fdb339067cd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_529fb0a956a440d191a37fdb339067cd\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_529fb0a956a440d191a37fdb339067cd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_624d90bef19d42598ac09161615ea7a1\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d5f0-abdd-7331-b85e-117a13845590","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#68:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#69:556]]","strict":false,"parameters":"[[json#70:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d5f0-abdd-7331-b85e-118d79146e18","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","create_time":1798885649.373873,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885649291,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1169, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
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
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885650419,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,26-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"28"},"root_turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {23: '{"type":"message","id":"msg_switchboard_39dc4f42d8095b0d9be9173b95e13b13","role":"assistant","content":[{"type":"output_text","text":"[[text#75:127]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_529fb0a956a440d191a37fdb339067cd","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-ab80-7fe0-bbf2-159a5796cc3a","content_item_kinds":["unknown"]}}', 25: '"<collaboration_mode># Plan Mode [[text#76:5506+125]]<proposed_plan>[[text#77:281]]<proposed_plan>[[text#78:7]]</proposed_plan>[[text#79:95]]\n\n<proposed_plan>\n[[text#80:12]]\n</proposed_plan>\n\n[[text#81:1973]]<proposed_plan>[[text#82:137]]<proposed_plan>[[text#83:138]]<proposed_plan>[[text#84:12]]<proposed_plan>[[text#85:232]]<proposed_plan>[[text#86:166]]<proposed_plan>[[text#87:12]]\n</collaboration_mode>"', 26: '{"type":"message","id":"msg_01a2d5f0-b007-7793-b3a8-dce9de6dcb99","role":"developer","content":[{"type":"input_text","text":{"$piece":"25"}}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","create_time":1798885650.4392254,"content_item_kinds":["collaboration_mode.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 27: '{"type":"message","id":"msg_01a2d5f0-b01d-7bc0-ae2c-416f3e9f11b7","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","create_time":1798885650.4611154,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 28: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-afe7-7dc1-90fd-af684245bb86\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-afe7-7dc1-90fd-af684245bb86\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885650419,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885650419,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,24,26-27,29"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"30"},"root_turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9dd4f956ca604471a24690803a872732\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_dad806e8e20b40e8beafa9f54ed8f774\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_dad806e8e20b40e8beafa9f54ed8f774\",\"delta\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_dad806e8e20b40e8beafa9f54ed8f774\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9dd4f956ca604471a24690803a872732\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 189, 284, 298]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {29: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 30: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-afe7-7dc1-90fd-af684245bb86\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-afe7-7dc1-90fd-af684245bb86\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885650419,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"[[text#88:19]]"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1150, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: '[[text#88:19]]'
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 3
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
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885650792,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,26-27,31-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","root_turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","x-codex-turn-metadata":{"$piece":"35"},"x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {31: '{"type":"message","id":"msg_switchboard_6349ba0a57675b78b7f9ea2c8f88b727","role":"assistant","content":[{"type":"output_text","text":"[[text#89:150]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","content_item_kinds":["unknown"]}}', 32: '{"type":"message","id":"msg_dad806e8e20b40e8beafa9f54ed8f774","role":"assistant","content":[{"type":"output_text","text":"<proposed_plan>\nScripted reply.\n</proposed_plan>"}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-afe7-7dc1-90fd-af684245bb86","content_item_kinds":["unknown"]}}', 33: '{"type":"message","id":"msg_01a2d5f0-b184-7f00-b78a-a8cb7f0249ea","role":"developer","content":[{"type":"input_text","text":"<collaboration_mode>[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n</collaboration_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","create_time":1798885650.8202896,"content_item_kinds":["collaboration_mode.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 34: '{"type":"message","id":"msg_01a2d5f0-b19d-71c2-948c-985efa94816b","role":"user","content":[{"type":"input_text","text":"[[text#88:19]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","create_time":1798885650.845015,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 35: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b157-7893-aacd-ddee1dbadf10\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-b157-7893-aacd-ddee1dbadf10\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885650792,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885650792,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,24,26-27,29,32-34"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","root_turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","x-codex-turn-metadata":{"$piece":"36"},"x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_950ba5cda7e7477484fa91daa86d1784\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9344bf3bc6144b8fbf317819518877a2\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9344bf3bc6144b8fbf317819518877a2\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9344bf3bc6144b8fbf317819518877a2\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_950ba5cda7e7477484fa91daa86d1784\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b157-7893-aacd-ddee1dbadf10\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-b157-7893-aacd-ddee1dbadf10\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885650792,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1169, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 6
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
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885651743,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,26-27,31-34,37-40"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","x-codex-turn-metadata":{"$piece":"41"},"root_turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {37: '{"type":"message","id":"msg_switchboard_29fe554929d258e78d481468bb9b5582","role":"assistant","content":[{"type":"output_text","text":"[[text#90:66]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","content_item_kinds":["unknown"]}}', 38: '{"type":"message","id":"msg_9344bf3bc6144b8fbf317819518877a2","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b157-7893-aacd-ddee1dbadf10","content_item_kinds":["unknown"]}}', 39: '{"type":"message","id":"msg_01a2d5f0-b538-7dd1-97fc-8e4bbe73ba4b","role":"developer","content":[{"type":"input_text","text":{"$piece":"25"}}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","create_time":1798885651.7683291,"content_item_kinds":["collaboration_mode.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 40: '{"type":"message","id":"msg_01a2d5f0-b555-78a2-851b-12c4e38a2d8f","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @kind:task @plan"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","create_time":1798885651.7974482,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 41: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b50f-7860-a056-b842103b104e\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-b50f-7860-a056-b842103b104e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885651743,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","window_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","window_number":0,"context_window_id":"01a2d5f0-aae0-7771-b719-3c8e742e73c8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885651743,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      session-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      thread-id: [01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,24,26-27,29,32-34,38-40"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3","turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","x-codex-turn-metadata":{"$piece":"42"},"root_turn_id":"01a2d5f0-b50f-7860-a056-b842103b104e","session_id":"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7130a5bb0d5446b999832084e297a40a\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_bd935fe846f143aab7b96fb9a8d36511\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_bd935fe846f143aab7b96fb9a8d36511\",\"delta\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_bd935fe846f143aab7b96fb9a8d36511\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"<proposed_plan>\\nScripted reply.\\n</proposed_plan>\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7130a5bb0d5446b999832084e297a40a\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 189, 284, 298]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {42: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"thread_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b50f-7860-a056-b842103b104e\",\"window_id\":\"01a2d5f0-aade-71e1-b7c2-a0a85ff7ada3:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-aae0-7771-b719-3c8e742e73c8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-b50f-7860-a056-b842103b104e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885651743,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d5f0-b697-7632-909d-5f0e8ad684dd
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
      x-codex-window-id: ['01a2d5f0-b697-7632-909d-5f0e8ad684dd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","thread_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","window_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd:0","window_number":0,"context_window_id":"01a2d5f0-b698-75d1-a239-c6b1fb685405","request_kind":"turn","history_initialization":"cleared","root_turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885652255,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-b697-7632-909d-5f0e8ad684dd]
      session-id: [01a2d5f0-b697-7632-909d-5f0e8ad684dd]
      thread-id: [01a2d5f0-b697-7632-909d-5f0e8ad684dd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"43-49"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","thread_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd:0","turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","root_turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","x-codex-turn-metadata":{"$piece":"50"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d5f0-b697-7632-909d-5f0e8ad684dd
        action: start
        model: gpt-6.3-astra
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16057, cached: true, forAnHour: false}
    pieces: {43: '{"type":"additional_tools","id":"at_01a2d5f0-b740-72e0-9290-0e0d6c3a00d5","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#68:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#69:556]]","strict":false,"parameters":"[[json#70:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 44: '{"type":"message","id":"msg_01a2d5f0-b740-72e0-9290-0e143aa9f286","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.2889564,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 45: '{"type":"message","id":"msg_01a2d5f0-b740-72e0-9290-0e29975666a9","role":"developer","content":[{"type":"input_text","text":"[[text#71:588]]"},{"type":"input_text","text":"[[text#72:4070+96]]"},{"type":"input_text","text":"[[text#73:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.2889578,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 46: '{"type":"message","id":"msg_01a2d5f0-b740-72e0-9290-0e3e4f46adaf","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.2889588,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 47: '{"type":"message","id":"msg_01a2d5f0-b740-72e0-9290-0e4354580672","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.2889597,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 48: '{"type":"message","id":"msg_01a2d5f0-b740-72e0-9290-0e50c7f6cb60","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.2889605,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 49: '{"type":"message","id":"msg_01a2d5f0-b76c-75f1-bbf9-72ce0084e683","role":"user","content":[{"type":"input_text","text":"Read the approved plan at [[text#91:94]] and implement it."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.3328798,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 50: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-b697-7632-909d-5f0e8ad684dd\",\"thread_id\":\"01a2d5f0-b697-7632-909d-5f0e8ad684dd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b71b-7a93-8cc2-f0af26094651\",\"window_id\":\"01a2d5f0-b697-7632-909d-5f0e8ad684dd:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-b698-75d1-a239-c6b1fb685405\",\"request_kind\":\"turn\",\"history_initialization\":\"cleared\",\"root_turn_id\":\"01a2d5f0-b71b-7a93-8cc2-f0af26094651\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885652255,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-b697-7632-909d-5f0e8ad684dd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","thread_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","window_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd:0","window_number":0,"context_window_id":"01a2d5f0-b698-75d1-a239-c6b1fb685405","request_kind":"turn","history_initialization":"cleared","root_turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885652255,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-b697-7632-909d-5f0e8ad684dd]
      session-id: [01a2d5f0-b697-7632-909d-5f0e8ad684dd]
      thread-id: [01a2d5f0-b697-7632-909d-5f0e8ad684dd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"43,51,45,52,47-49,53"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","thread_id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-b697-7632-909d-5f0e8ad684dd:0","turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","root_turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","x-codex-turn-metadata":{"$piece":"54"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0d2d206207eb45769ff7e7bed7df6945\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_a119b58decd9452dbd3a768aeaadb3c4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_a119b58decd9452dbd3a768aeaadb3c4\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_a119b58decd9452dbd3a768aeaadb3c4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0d2d206207eb45769ff7e7bed7df6945\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {51: '{"type":"message","id":"msg_01a2d5f0-b740-72e0-9290-0e143aa9f286","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.2889564,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 52: '{"type":"message","id":"msg_01a2d5f0-b740-72e0-9290-0e3e4f46adaf","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#8:861]]\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b71b-7a93-8cc2-f0af26094651","create_time":1798885652.2889588,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 53: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 54: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-b697-7632-909d-5f0e8ad684dd\",\"thread_id\":\"01a2d5f0-b697-7632-909d-5f0e8ad684dd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b71b-7a93-8cc2-f0af26094651\",\"window_id\":\"01a2d5f0-b697-7632-909d-5f0e8ad684dd:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-b698-75d1-a239-c6b1fb685405\",\"request_kind\":\"turn\",\"history_initialization\":\"cleared\",\"root_turn_id\":\"01a2d5f0-b71b-7a93-8cc2-f0af26094651\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885652255,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","thread_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","window_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0","window_number":0,"context_window_id":"01a2d5f0-b7d7-7e11-a0bd-5c64acbd5479","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885652464,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-b7ca-7081-8475-8fb4083a30e9]
      session-id: [01a2d5f0-b7ca-7081-8475-8fb4083a30e9]
      thread-id: [01a2d5f0-b7ca-7081-8475-8fb4083a30e9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"55-61"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","x-codex-window-id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0","session_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","x-codex-turn-metadata":{"$piece":"62"},"thread_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9"}}'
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
    pieces: {55: '{"type":"additional_tools","id":"at_01a2d5f0-b7f5-7312-a9b5-d0d93008af1c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 56: '{"type":"message","id":"msg_01a2d5f0-b7f5-7312-a9b5-d0e2ecfe120a","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","create_time":1798885652.469254,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 57: '{"type":"message","id":"msg_01a2d5f0-b7f5-7312-a9b5-d0f5a39e1073","role":"developer","content":[{"type":"input_text","text":"[[text#60:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","create_time":1798885652.4692552,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 58: '{"type":"message","id":"msg_01a2d5f0-b7f5-7312-a9b5-d1054c1003fe","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","create_time":1798885652.469256,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 59: '{"type":"message","id":"msg_01a2d5f0-b7f5-7312-a9b5-d11a953e6386","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","create_time":1798885652.4692566,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 60: '{"type":"message","id":"msg_01a2d5f0-b7f5-7312-a9b5-d121cf3685b1","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#65:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","create_time":1798885652.4692574,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 61: '{"type":"message","id":"msg_01a2d5f0-b7f5-7312-a9b5-d1438b6129e0","role":"user","content":[{"type":"input_text","text":"[[text#92:551]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","create_time":1798885652.4694567,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 62: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-b7ca-7081-8475-8fb4083a30e9\",\"thread_id\":\"01a2d5f0-b7ca-7081-8475-8fb4083a30e9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b7e9-7e01-9849-74600da80abf\",\"window_id\":\"01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-b7d7-7e11-a0bd-5c64acbd5479\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-b7e9-7e01-9849-74600da80abf\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885652464,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","thread_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","window_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0","window_number":0,"context_window_id":"01a2d5f0-b7d7-7e11-a0bd-5c64acbd5479","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885652464,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-b7ca-7081-8475-8fb4083a30e9]
      session-id: [01a2d5f0-b7ca-7081-8475-8fb4083a30e9]
      thread-id: [01a2d5f0-b7ca-7081-8475-8fb4083a30e9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"63-64,57-61"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","x-codex-window-id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0","session_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9","x-codex-turn-metadata":{"$piece":"65"},"thread_id":"01a2d5f0-b7ca-7081-8475-8fb4083a30e9"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_d10e6dc9fd974e57b7f0e10e9082669d\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9faf77b28acf4190bfb6c39aaf68dae0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9faf77b28acf4190bfb6c39aaf68dae0\",\"delta\":\"[[text#67:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9faf77b28acf4190bfb6c39aaf68dae0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#67:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_d10e6dc9fd974e57b7f0e10e9082669d\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 7
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {63: '{"type":"additional_tools","id":"at_01a2d5f0-b7f5-7312-a9b5-d0d93008af1c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 64: '{"type":"message","id":"msg_01a2d5f0-b7f5-7312-a9b5-d0e2ecfe120a","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-b7e9-7e01-9849-74600da80abf","create_time":1798885652.469254,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 65: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-b7ca-7081-8475-8fb4083a30e9\",\"thread_id\":\"01a2d5f0-b7ca-7081-8475-8fb4083a30e9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-b7e9-7e01-9849-74600da80abf\",\"window_id\":\"01a2d5f0-b7ca-7081-8475-8fb4083a30e9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-b7d7-7e11-a0bd-5c64acbd5479\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-b7e9-7e01-9849-74600da80abf\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885652464,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
