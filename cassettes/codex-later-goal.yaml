begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:52:52Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A goal that the user types later is a task, and its self-continuations keep the standing route.
  expect:
    routes:
    - first gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / max
    - continuation gpt-6.2-sol / max
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894377079},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
      x-codex-window-id: ['01a2d675-e623-7e82-9d42-6dfab7152c73:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e623-7e82-9d42-6dfab7152c73","thread_id":"01a2d675-e623-7e82-9d42-6dfab7152c73","agent_name":"[[text#41:5]]","turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","window_id":"01a2d675-e623-7e82-9d42-6dfab7152c73:0","window_number":0,"context_window_id":"01a2d675-e629-79d1-8cfb-6fec0aa5c306","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894380643,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e623-7e82-9d42-6dfab7152c73]
      session-id: [01a2d675-e623-7e82-9d42-6dfab7152c73]
      thread-id: [01a2d675-e623-7e82-9d42-6dfab7152c73]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e623-7e82-9d42-6dfab7152c73","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d675-e623-7e82-9d42-6dfab7152c73:0","turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","root_turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","thread_id":"01a2d675-e623-7e82-9d42-6dfab7152c73","session_id":"01a2d675-e623-7e82-9d42-6dfab7152c73"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d675-e683-7c13-9e50-b0d0f9ec5bcf","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d675-e683-7c13-9e50-b0e8dee84499","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","create_time":1798894380.6752877,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d675-e683-7c13-9e50-b0f183a85fc0","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","create_time":1798894380.6752892,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d675-e683-7c13-9e50-b10a447ac848","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","create_time":1798894380.6752899,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d675-e683-7c13-9e50-b11b30ecf372","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","create_time":1798894380.6752908,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d675-e683-7c13-9e50-b12f212a3e82","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","create_time":1798894380.6752944,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d675-e683-7c13-9e50-b1420a39da58","role":"user","content":[{"type":"input_text","text":"[[text#72:491]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","create_time":1798894380.6755595,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e623-7e82-9d42-6dfab7152c73\",\"thread_id\":\"01a2d675-e623-7e82-9d42-6dfab7152c73\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-e649-7b00-88bb-619d51d39962\",\"window_id\":\"01a2d675-e623-7e82-9d42-6dfab7152c73:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e629-79d1-8cfb-6fec0aa5c306\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-e649-7b00-88bb-619d51d39962\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894380643,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d675-e1ae-7d80-9f64-37ab9de1c5aa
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
      x-codex-window-id: ['01a2d675-e623-7e82-9d42-6dfab7152c73:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e623-7e82-9d42-6dfab7152c73","thread_id":"01a2d675-e623-7e82-9d42-6dfab7152c73","agent_name":"[[text#41:5]]","turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","window_id":"01a2d675-e623-7e82-9d42-6dfab7152c73:0","window_number":0,"context_window_id":"01a2d675-e629-79d1-8cfb-6fec0aa5c306","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894380643,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e623-7e82-9d42-6dfab7152c73]
      session-id: [01a2d675-e623-7e82-9d42-6dfab7152c73]
      thread-id: [01a2d675-e623-7e82-9d42-6dfab7152c73]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e623-7e82-9d42-6dfab7152c73","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d675-e623-7e82-9d42-6dfab7152c73:0","turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","root_turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","x-codex-turn-metadata":{"$piece":"11"},"x-codex-installation-id":"[removed]","thread_id":"01a2d675-e623-7e82-9d42-6dfab7152c73","session_id":"01a2d675-e623-7e82-9d42-6dfab7152c73"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b9ee3cf8f85b441f9b874492c7e69201\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_658274c6b51f422eba9bc36d31c752ca\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_658274c6b51f422eba9bc36d31c752ca\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_658274c6b51f422eba9bc36d31c752ca\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b9ee3cf8f85b441f9b874492c7e69201\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8478,\"output_tokens\":5,\"total_tokens\":8483,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8478}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8478, cachedInputTokens: 0, cacheWriteTokens: 8478, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d675-e683-7c13-9e50-b0d0f9ec5bcf","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d675-e683-7c13-9e50-b0e8dee84499","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e649-7b00-88bb-619d51d39962","create_time":1798894380.6752877,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e623-7e82-9d42-6dfab7152c73\",\"thread_id\":\"01a2d675-e623-7e82-9d42-6dfab7152c73\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-e649-7b00-88bb-619d51d39962\",\"window_id\":\"01a2d675-e623-7e82-9d42-6dfab7152c73:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e629-79d1-8cfb-6fec0aa5c306\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-e649-7b00-88bb-619d51d39962\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894380643,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
        ms: 516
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
      x-codex-window-id: ['01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","agent_name":"[[text#41:5]]","turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","window_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","window_number":0,"context_window_id":"01a2d675-e1be-7480-9b76-9edb258de1ee","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894379899,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      session-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      thread-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","x-codex-installation-id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","x-codex-window-id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","x-codex-turn-metadata":{"$piece":"19"}}}'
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
        conversation: 01a2d675-e1ae-7d80-9f64-37ab9de1c5aa
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16042, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d675-e472-7502-9b85-648235390b8d","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d675-e472-7502-9b85-649245a7e213","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","create_time":1798894380.1464643,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d675-e472-7502-9b85-64afc68b452b","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","create_time":1798894380.1464658,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d675-e472-7502-9b85-64b3ebbafbc0","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","create_time":1798894380.1464667,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d675-e472-7502-9b85-64c8de2e211c","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","create_time":1798894380.1464677,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d675-e472-7502-9b85-64dad6ca46cc","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","create_time":1798894380.1464686,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d675-e506-7241-92ec-a9be9fa97744","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","create_time":1798894380.2940412,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"thread_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-e35b-78e3-ac0f-bf6fe3019194\",\"window_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e1be-7480-9b76-9edb258de1ee\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-e35b-78e3-ac0f-bf6fe3019194\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894379899,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","agent_name":"[[text#41:5]]","turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","window_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","window_number":0,"context_window_id":"01a2d675-e1be-7480-9b76-9edb258de1ee","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894379899,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      session-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      thread-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","x-codex-installation-id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","x-codex-window-id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","x-codex-turn-metadata":{"$piece":"21"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_47028c7e699d4deba6d60708195890b7\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_47e1a82d2dde4efe9fadfc0507ec0915\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_47e1a82d2dde4efe9fadfc0507ec0915\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_47e1a82d2dde4efe9fadfc0507ec0915\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_47028c7e699d4deba6d60708195890b7\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14529,\"output_tokens\":5,\"total_tokens\":14534,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14523}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14529, cachedInputTokens: 0, cacheWriteTokens: 14523, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"thread_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-e35b-78e3-ac0f-bf6fe3019194\",\"window_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e1be-7480-9b76-9edb258de1ee\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-e35b-78e3-ac0f-bf6fe3019194\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894379899,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1246, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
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
      id: 3
      verdict: {tier: complex, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","agent_name":"[[text#41:5]]","turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","window_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","window_number":0,"context_window_id":"01a2d675-e1be-7480-9b76-9edb258de1ee","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894382463,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      session-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      thread-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","x-codex-turn-metadata":{"$piece":"26"},"session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","x-codex-window-id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d675-e1ae-7d80-9f64-37ab9de1c5aa
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14534, cached: true, forAnHour: false, expected: 14523}
    pieces: {22: '{"type":"message","id":"msg_47e1a82d2dde4efe9fadfc0507ec0915","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-e35b-78e3-ac0f-bf6fe3019194","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_01a2d675-eccd-7e71-a677-f868038b64a0","role":"user","content":[{"type":"input_text","text":"<codex_internal_context source=\"user_goal\">\nUser set the goal: [[text#81:110]]\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"auto-compact-0","create_time":1798894382.2857883,"content_item_kinds":["user.goal"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 24: '{"type":"function_call_output","id":"fco_01a2d675-ee22-7a03-ba96-183feb41128d","name":"goal_objective","namespace":"agent","output":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","create_time":1798894382.6266527}}', 25: '{"type":"message","id":"msg_01a2d675-ee38-75c2-9ff4-a9a6c0b46760","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#82:6067+69]]\n\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","create_time":1798894382.648079,"content_item_kinds":["goal.internal_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"thread_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-ed64-7cf3-993f-3915d0d0b43a\",\"window_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e1be-7480-9b76-9edb258de1ee\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-ed64-7cf3-993f-3915d0d0b43a\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894382463,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","agent_name":"[[text#41:5]]","turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","window_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","window_number":0,"context_window_id":"01a2d675-e1be-7480-9b76-9edb258de1ee","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894382463,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      session-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      thread-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-24,27,25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","x-codex-turn-metadata":{"$piece":"28"},"session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","x-codex-window-id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_51ed828563af43d2ae5158ea2cd9c609\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_ea44b1546aea41828291257f5756b111\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_ea44b1546aea41828291257f5756b111\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_ea44b1546aea41828291257f5756b111\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_51ed828563af43d2ae5158ea2cd9c609\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":16164,\"output_tokens\":5,\"total_tokens\":16169,\"input_tokens_details\":{\"cached_tokens\":14523,\"cache_write_tokens\":1641}}}}\n\n"
    chunks: [139, 204, 154, 249, 307]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 16164, cachedInputTokens: 14523, cacheWriteTokens: 1641, outputTokens: 5}
    pieces: {27: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 28: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"thread_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-ed64-7cf3-993f-3915d0d0b43a\",\"window_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e1be-7480-9b76-9edb258de1ee\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-ed64-7cf3-993f-3915d0d0b43a\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894382463,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","agent_name":"[[text#41:5]]","turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","window_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","window_number":0,"context_window_id":"01a2d675-e1be-7480-9b76-9edb258de1ee","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894383297,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      session-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      thread-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-25,29-30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","root_turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","x-codex-turn-metadata":{"$piece":"31"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: 01a2d675-e1ae-7d80-9f64-37ab9de1c5aa
        action: return
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16169, cached: true, forAnHour: false, expected: 16164}
    pieces: {29: '{"type":"message","id":"msg_ea44b1546aea41828291257f5756b111","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-ed64-7cf3-993f-3915d0d0b43a","content_item_kinds":["unknown"]}}', 30: '{"type":"message","id":"msg_01a2d675-f19c-7be3-9eca-cf1069b4edce","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#83:6070+69]]\n\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","create_time":1798894383.5169601,"content_item_kinds":["goal.internal_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"thread_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-f091-76c2-a026-d1dd9a433439\",\"window_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e1be-7480-9b76-9edb258de1ee\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-f091-76c2-a026-d1dd9a433439\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894383297,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","agent_name":"[[text#41:5]]","turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","window_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","window_number":0,"context_window_id":"01a2d675-e1be-7480-9b76-9edb258de1ee","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894383297,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      session-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      thread-id: [01a2d675-e1ae-7d80-9f64-37ab9de1c5aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-24,27,25,29-30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0","session_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","thread_id":"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa","root_turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","turn_id":"01a2d675-f091-76c2-a026-d1dd9a433439","x-codex-turn-metadata":{"$piece":"32"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_cf4c5983e71a424cbc3c5a61f5698aea\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_0edf1a78c00645dfbf0669386725d9d6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_0edf1a78c00645dfbf0669386725d9d6\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_0edf1a78c00645dfbf0669386725d9d6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_cf4c5983e71a424cbc3c5a61f5698aea\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":17712,\"output_tokens\":5,\"total_tokens\":17717,\"input_tokens_details\":{\"cached_tokens\":16164,\"cache_write_tokens\":1548}}}}\n\n"
    chunks: [139, 204, 154, 249, 307]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 17712, cachedInputTokens: 16164, cacheWriteTokens: 1548, outputTokens: 5}
    pieces: {32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"thread_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d675-f091-76c2-a026-d1dd9a433439\",\"window_id\":\"01a2d675-e1ae-7d80-9f64-37ab9de1c5aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d675-e1be-7480-9b76-9edb258de1ee\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d675-f091-76c2-a026-d1dd9a433439\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894383297,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\"}"'}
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
