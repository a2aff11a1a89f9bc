begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:53:02Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A hook's feedback and words typed in mid-turn get the standing route.
  expect:
    routes:
    - first gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / low
    - continuation gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / low
    - follow-up gpt-6.2-sol / max
    classifierCalls: 3
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894385575},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
      x-codex-window-id: ['01a2d676-07df-7121-a15c-8178a1d0ee33:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-07df-7121-a15c-8178a1d0ee33","thread_id":"01a2d676-07df-7121-a15c-8178a1d0ee33","agent_name":"[[text#41:5]]","turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","window_id":"01a2d676-07df-7121-a15c-8178a1d0ee33:0","window_number":0,"context_window_id":"01a2d676-07e3-7680-8a63-d1924b188fbb","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894389291,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-07df-7121-a15c-8178a1d0ee33]
      session-id: [01a2d676-07df-7121-a15c-8178a1d0ee33]
      thread-id: [01a2d676-07df-7121-a15c-8178a1d0ee33]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-07df-7121-a15c-8178a1d0ee33","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","x-codex-window-id":"01a2d676-07df-7121-a15c-8178a1d0ee33:0","session_id":"01a2d676-07df-7121-a15c-8178a1d0ee33","root_turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","x-codex-turn-metadata":{"$piece":"8"},"thread_id":"01a2d676-07df-7121-a15c-8178a1d0ee33"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d676-083b-7b43-8d78-314f7e29ec9c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d676-083b-7b43-8d78-315b9e27c6ef","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","create_time":1798894389.3076231,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d676-083b-7b43-8d78-31646fe788ea","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","create_time":1798894389.3076253,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d676-083b-7b43-8d78-3173fb591df5","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","create_time":1798894389.3076262,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d676-083b-7b43-8d78-318aa6bd3298","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","create_time":1798894389.307627,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d676-083b-7b43-8d78-319c4da7aae9","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","create_time":1798894389.307628,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d676-083b-7b43-8d78-31bf5ef6c782","role":"user","content":[{"type":"input_text","text":"[[text#72:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","create_time":1798894389.3079708,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-07df-7121-a15c-8178a1d0ee33\",\"thread_id\":\"01a2d676-07df-7121-a15c-8178a1d0ee33\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-080e-7bb1-abab-74bb04a72444\",\"window_id\":\"01a2d676-07df-7121-a15c-8178a1d0ee33:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-07e3-7680-8a63-d1924b188fbb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-080e-7bb1-abab-74bb04a72444\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894389291,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d676-02a0-76c2-824e-a72e0f11202b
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
      x-codex-window-id: ['01a2d676-07df-7121-a15c-8178a1d0ee33:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-07df-7121-a15c-8178a1d0ee33","thread_id":"01a2d676-07df-7121-a15c-8178a1d0ee33","agent_name":"[[text#41:5]]","turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","window_id":"01a2d676-07df-7121-a15c-8178a1d0ee33:0","window_number":0,"context_window_id":"01a2d676-07e3-7680-8a63-d1924b188fbb","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894389291,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-07df-7121-a15c-8178a1d0ee33]
      session-id: [01a2d676-07df-7121-a15c-8178a1d0ee33]
      thread-id: [01a2d676-07df-7121-a15c-8178a1d0ee33]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-07df-7121-a15c-8178a1d0ee33","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","x-codex-window-id":"01a2d676-07df-7121-a15c-8178a1d0ee33:0","session_id":"01a2d676-07df-7121-a15c-8178a1d0ee33","root_turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","x-codex-turn-metadata":{"$piece":"11"},"thread_id":"01a2d676-07df-7121-a15c-8178a1d0ee33"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f98acf5d10544a5a9fbc9bfd95499332\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_1b73d0de17a44262babfe7b6a631db21\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_1b73d0de17a44262babfe7b6a631db21\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_1b73d0de17a44262babfe7b6a631db21\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f98acf5d10544a5a9fbc9bfd95499332\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8477,\"output_tokens\":5,\"total_tokens\":8482,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8477}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8477, cachedInputTokens: 0, cacheWriteTokens: 8477, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d676-083b-7b43-8d78-314f7e29ec9c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d676-083b-7b43-8d78-315b9e27c6ef","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-080e-7bb1-abab-74bb04a72444","create_time":1798894389.3076231,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-07df-7121-a15c-8178a1d0ee33\",\"thread_id\":\"01a2d676-07df-7121-a15c-8178a1d0ee33\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-080e-7bb1-abab-74bb04a72444\",\"window_id\":\"01a2d676-07df-7121-a15c-8178a1d0ee33:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-07e3-7680-8a63-d1924b188fbb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-080e-7bb1-abab-74bb04a72444\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894389291,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
        ms: 504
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
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894388577,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","root_turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","x-codex-turn-metadata":{"$piece":"19"},"x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","x-codex-installation-id":"[removed]","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b"}}'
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
        conversation: 01a2d676-02a0-76c2-824e-a72e0f11202b
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d676-0665-7a03-8527-8d0846cb3a5b","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d676-0665-7a03-8527-8d15925df73f","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","create_time":1798894388.8378477,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d676-0665-7a03-8527-8d223bd63061","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","create_time":1798894388.8378496,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d676-0665-7a03-8527-8d3db58eeb83","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","create_time":1798894388.8378506,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d676-0665-7a03-8527-8d4d62f6d4b9","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","create_time":1798894388.8378515,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d676-0665-7a03-8527-8d586b25a390","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","create_time":1798894388.8378525,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d676-06db-7d01-8a54-5c1abccdb8ab","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","create_time":1798894388.9555097,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-053a-7560-847c-9b720c899e9c\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-053a-7560-847c-9b720c899e9c\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894388577,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894388577,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","root_turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","x-codex-turn-metadata":{"$piece":"21"},"x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","x-codex-installation-id":"[removed]","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f7db30f5d01a4ed599cbd1b14099fc53\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_cf317d84d63d4e108e7de33d210167ee\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_cf317d84d63d4e108e7de33d210167ee\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_cf317d84d63d4e108e7de33d210167ee\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f7db30f5d01a4ed599cbd1b14099fc53\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14528,\"output_tokens\":5,\"total_tokens\":14533,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":14523}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14528, cachedInputTokens: 0, cacheWriteTokens: 14523, outputTokens: 5}
    pieces: {20: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-053a-7560-847c-9b720c899e9c\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-053a-7560-847c-9b720c899e9c\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894388577,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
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
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894391627,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-installation-id":"[removed]","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d676-02a0-76c2-824e-a72e0f11202b
        action: adapt
        model: gpt-6.2-sol
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14533, cached: true, forAnHour: false, expected: 14523}
    pieces: {22: '{"type":"message","id":"msg_cf317d84d63d4e108e7de33d210167ee","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-053a-7560-847c-9b720c899e9c","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_01a2d676-11db-7921-817f-5eef2c95f284","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","create_time":1798894391.771205,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-1103-7203-8033-a8fd29be7da2\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-1103-7203-8033-a8fd29be7da2\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894391627,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894391627,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-installation-id":"[removed]","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","x-codex-turn-metadata":{"$piece":"26"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a9a8242570f54177b0a79fd42d687ace\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9d853e4ccca44871916e99bc0daa3606\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9d853e4ccca44871916e99bc0daa3606\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9d853e4ccca44871916e99bc0daa3606\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a9a8242570f54177b0a79fd42d687ace\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14570,\"output_tokens\":5,\"total_tokens\":14575,\"input_tokens_details\":{\"cached_tokens\":14523,\"cache_write_tokens\":42}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14570, cachedInputTokens: 14523, cacheWriteTokens: 42, outputTokens: 5}
    pieces: {25: '{"type":"configuration_update","reasoning":{"effort":"low"}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-1103-7203-8033-a8fd29be7da2\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-1103-7203-8033-a8fd29be7da2\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894391627,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894391627,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23,27-28"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: 01a2d676-02a0-76c2-824e-a72e0f11202b
        action: return
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14575, cached: true, forAnHour: false, expected: 14565}
    pieces: {27: '{"type":"message","id":"msg_9d853e4ccca44871916e99bc0daa3606","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","content_item_kinds":["unknown"]}}', 28: '{"type":"message","id":"msg_01a2d676-1471-78c3-81ae-60a6eed90ba4","role":"user","content":[{"type":"input_text","text":"<hook_prompt [[text#81:100]]</hook_prompt>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","create_time":1798894392.4334319,"content_item_kinds":["unknown"],"content_item_metadata":[{"provenance":{"type":"harness","hook":true}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894391627,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,25,27-28,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","x-codex-turn-metadata":{"$piece":"29"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2f8507a8cbb84ca5887a7e07c72785d0\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_2de4e70e59d0439b92109f3ad9054894\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_2de4e70e59d0439b92109f3ad9054894\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_2de4e70e59d0439b92109f3ad9054894\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2f8507a8cbb84ca5887a7e07c72785d0\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14625,\"output_tokens\":5,\"total_tokens\":14630,\"input_tokens_details\":{\"cached_tokens\":14565,\"cache_write_tokens\":55}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14625, cachedInputTokens: 14565, cacheWriteTokens: 55, outputTokens: 5}
    pieces: {29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-1103-7203-8033-a8fd29be7da2\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-1103-7203-8033-a8fd29be7da2\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894391627,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1251, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh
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
      id: 5
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894393300,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23,27-28,30-31"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-turn-metadata":{"$piece":"32"},"x-codex-installation-id":"[removed]","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d676-02a0-76c2-824e-a72e0f11202b
        action: adapt
        model: gpt-6.2-sol
        effort: low
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14630, cached: true, forAnHour: false, expected: 14620}
    pieces: {30: '{"type":"message","id":"msg_2de4e70e59d0439b92109f3ad9054894","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-1103-7203-8033-a8fd29be7da2","content_item_kinds":["unknown"]}}', 31: '{"type":"message","id":"msg_01a2d676-18a7-79b3-ae06-199fa4e93d32","role":"user","content":[{"type":"input_text","text":"Two. Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3 @shell sh wait.sh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","create_time":1798894393.5115116,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-176e-7c13-abaa-e3893e9ad522\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-176e-7c13-abaa-e3893e9ad522\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894393300,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894393300,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,25,27-28,20,30-31,25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-turn-metadata":{"$piece":"33"},"x-codex-installation-id":"[removed]","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0eb435b1805343099195e3deb83a9db4\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_212fbe115a32409b9eab02dac4094b89\",\"name\":\"exec\",\"input\":\"[[json#82:57]]\",\"call_id\":\"call_f255463145794327baa942605585b9e9\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0eb435b1805343099195e3deb83a9db4\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14673,\"output_tokens\":5,\"total_tokens\":14678,\"input_tokens_details\":{\"cached_tokens\":14620,\"cache_write_tokens\":48}}}}\n\n"
    chunks: [139, 245, 305]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14673, cachedInputTokens: 14620, cacheWriteTokens: 48, outputTokens: 5}
    pieces: {33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-176e-7c13-abaa-e3893e9ad522\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-176e-7c13-abaa-e3893e9ad522\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894393300,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894393300,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,22-23,27-28,30-31,34-36"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","x-codex-turn-metadata":{"$piece":"32"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: typed in mid-turn
        conversation: 01a2d676-02a0-76c2-824e-a72e0f11202b
        action: return
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14678, cached: true, forAnHour: false, expected: 14668}
    pieces: {34: '{"type":"custom_tool_call","id":"ctc_212fbe115a32409b9eab02dac4094b89","call_id":"call_f255463145794327baa942605585b9e9","name":"exec","input":"[[json#82:57]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522"}}', 35: '{"type":"custom_tool_call_output","id":"ctco_01a2d676-1b44-72c0-85eb-7a542d6127e4","call_id":"call_f255463145794327baa942605585b9e9","output":"[[text#83:59]]\n","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","create_time":1798894394.1803854}}', 36: '{"type":"message","id":"msg_01a2d676-1c08-7102-be27-dac262564830","role":"user","content":[{"type":"input_text","text":"Mind the tests."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","create_time":1798894394.376708,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-02a0-76c2-824e-a72e0f11202b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","agent_name":"[[text#41:5]]","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","window_id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","window_number":0,"context_window_id":"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894393300,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      session-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      thread-id: [01a2d676-02a0-76c2-824e-a72e0f11202b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,20,22-23,25,27-28,20,30-31,25,34-36,20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-02a0-76c2-824e-a72e0f11202b","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","x-codex-window-id":"01a2d676-02a0-76c2-824e-a72e0f11202b:0","turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","session_id":"01a2d676-02a0-76c2-824e-a72e0f11202b","root_turn_id":"01a2d676-176e-7c13-abaa-e3893e9ad522","x-codex-turn-metadata":{"$piece":"37"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_879590c9270b4ad1a4b91527d3a1e2a6\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c547520931384b489a470d6eecd53cd3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c547520931384b489a470d6eecd53cd3\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c547520931384b489a470d6eecd53cd3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_879590c9270b4ad1a4b91527d3a1e2a6\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14744,\"output_tokens\":5,\"total_tokens\":14749,\"input_tokens_details\":{\"cached_tokens\":14668,\"cache_write_tokens\":71}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 14744, cachedInputTokens: 14668, cacheWriteTokens: 71, outputTokens: 5}
    pieces: {37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"thread_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-176e-7c13-abaa-e3893e9ad522\",\"window_id\":\"01a2d676-02a0-76c2-824e-a72e0f11202b:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-02a8-7253-b5e3-17e7ea6b1bc7\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-176e-7c13-abaa-e3893e9ad522\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894393300,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
