begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:57:25Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A subagent works on its parent's route.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - continuation gpt-6-astra / xhigh
    - continuation gpt-6-astra / xhigh
    also:
    - subagent gpt-6-astra / xhigh
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894648963},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d67a-0188-7e83-9232-b7d0c7399de3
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
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh @tool collaboration.spawn_agent {\"task_name\":\"a\",\"message\":\"Look.\"} @tool collaboration.wait_agent {}"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1154, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @tool collaboration.spawn_agent {"task_name":"a","message":"Look."} @tool collaboration.wait_agent {}
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 334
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
      verdict: {tier: demanding, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-0188-7e83-9232-b7d0c7399de3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","window_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894649910,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-installation-id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-window-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","x-codex-turn-metadata":{"$piece":"8"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d67a-0188-7e83-9232-b7d0c7399de3
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14037, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d67a-02f7-7592-ae22-7affbc843e31","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d67a-02f7-7592-ae22-7b05078631d4","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.1036744,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d67a-02f7-7592-ae22-7b122f7f4776","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4070+96]]"},{"type":"input_text","text":"[[text#70:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.103676,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d67a-02f7-7592-ae22-7b2ab3738557","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.103677,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d67a-02f7-7592-ae22-7b3c5c40487b","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.1036777,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d67a-02f7-7592-ae22-7b4bb8ec6652","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.1036785,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d67a-0340-7fa2-983e-98831869d18d","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @tool collaboration.spawn_agent {\"task_name\":\"a\",\"message\":\"Look.\"} @tool collaboration.wait_agent {}"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.1766298,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"thread_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"window_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-018d-7271-ace8-ac5413c3786b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894649910,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-0188-7e83-9232-b7d0c7399de3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","window_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894649910,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-installation-id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-window-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","x-codex-turn-metadata":{"$piece":"13"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_693c7a73f31d44df9dfc8663d4a834d8\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_fdc74f32dc6847aebd9c8da155d4d62b\",\"name\":\"spawn_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#75:43]]\",\"call_id\":\"call_1b720976eaaa427e8955c4881926891e\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_693c7a73f31d44df9dfc8663d4a834d8\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13179,\"output_tokens\":5,\"total_tokens\":13184,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":13173}}}}\n\n"
    chunks: [139, 280, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 13179, cachedInputTokens: 0, cacheWriteTokens: 13173, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d67a-02f7-7592-ae22-7affbc843e31","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d67a-02f7-7592-ae22-7b05078631d4","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.1036744,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d67a-02f7-7592-ae22-7b2ab3738557","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894650.103677,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 13: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"thread_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"window_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-018d-7271-ace8-ac5413c3786b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894649910,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-0188-7e83-9232-b7d0c7399de3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","window_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894649910,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,14-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-window-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2d67a-0188-7e83-9232-b7d0c7399de3
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {14: '{"type":"function_call","id":"fc_fdc74f32dc6847aebd9c8da155d4d62b","name":"spawn_agent","namespace":"collaboration","arguments":"[[json#75:43]]","call_id":"call_1b720976eaaa427e8955c4881926891e","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09"}}', 15: '{"type":"function_call_output","id":"fco_01a2d67a-0a59-7830-ac05-1489ee4636c7","call_id":"call_1b720976eaaa427e8955c4881926891e","output":"[[text#76:23]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894651.9936802}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-0188-7e83-9232-b7d0c7399de3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","window_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894649910,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12,14-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-window-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","x-codex-turn-metadata":{"$piece":"13"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e09bac81a8cf4e6d82a610f980d282b5\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_b191720eeb504c14b7bf92e4ef3edca2\",\"name\":\"wait_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#77:2]]\",\"call_id\":\"call_08e5201665b24808a5944f5a3805a009\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e09bac81a8cf4e6d82a610f980d282b5\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13226,\"output_tokens\":5,\"total_tokens\":13231,\"input_tokens_details\":{\"cached_tokens\":13173,\"cache_write_tokens\":53}}}}\n\n"
    chunks: [139, 278, 305]
    notes:
      id: 2
      arrived: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 13226, cachedInputTokens: 13173, cacheWriteTokens: 53, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-09f1-7610-9366-2d27aba5fe25:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-09f1-7610-9366-2d27aba5fe25","agent_name":"[[text#78:7]]","turn_id":"01a2d67a-0a4c-7442-b857-35fb1cdfbef2","window_id":"01a2d67a-09f1-7610-9366-2d27aba5fe25:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","parent_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894651991,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-codex-parent-thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-09f1-7610-9366-2d27aba5fe25]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-09f1-7610-9366-2d27aba5fe25]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,14,16-21"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-09f1-7610-9366-2d27aba5fe25","x-codex-parent-thread-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-turn-metadata":{"$piece":"22"},"x-codex-window-id":"01a2d67a-09f1-7610-9366-2d27aba5fe25:0","parent_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","turn_id":"01a2d67a-0a4c-7442-b857-35fb1cdfbef2","x-openai-subagent":"collab_spawn"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: subagent
        evidence: parent thread
        conversation: 01a2d67a-0188-7e83-9232-b7d0c7399de3
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {16: '{"type":"function_call_output","id":"fco_0fefff1c-dac8-5acc-8f93-17f633524474","call_id":"call_1b720976eaaa427e8955c4881926891e","output":"aborted"}', 17: '{"type":"message","id":"msg_01a2d67a-0a0f-7321-b55f-1be01a2e0825","role":"developer","content":[{"type":"input_text","text":"[[text#79:365]]"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.usage_hint"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d67a-0a0f-7321-b55f-1bf5de743234","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#12:905]]\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"message","id":"msg_01a2d67a-0a80-7592-a4ab-4ece8165fa24","role":"developer","content":[{"type":"input_text","text":"The following tools are no longer available[[text#80:31]].request_user_input_async\n[[text#81:11]].send_message_to_user_async"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0a4c-7442-b857-35fb1cdfbef2","create_time":1798894652.0325553,"content_item_kinds":["tools.removed_definition"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 20: '{"type":"message","id":"msg_01a2d67a-0a80-7592-a4ab-4edc928f28ed","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0a4c-7442-b857-35fb1cdfbef2","create_time":1798894652.032565,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 21: '{"type":"agent_message","id":"amsg_01a2d67a-0adb-7a31-ba4d-cf833056d71e","author":"[[text#41:5]]","recipient":"[[text#78:7]]","content":[{"type":"input_text","text":"[[text#82:64]]\n"},{"type":"encrypted_content","encrypted_content":"Ct0s_"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0a4c-7442-b857-35fb1cdfbef2","create_time":1798894652.12396,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}},{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"thread_id\":\"01a2d67a-09f1-7610-9366-2d27aba5fe25\",\"agent_name\":\"[[text#78:7]]\",\"turn_id\":\"01a2d67a-0a4c-7442-b857-35fb1cdfbef2\",\"window_id\":\"01a2d67a-09f1-7610-9366-2d27aba5fe25:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-018d-7271-ace8-ac5413c3786b\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"parent_turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"root_turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894651991,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-09f1-7610-9366-2d27aba5fe25:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-09f1-7610-9366-2d27aba5fe25","agent_name":"[[text#78:7]]","turn_id":"01a2d67a-0a4c-7442-b857-35fb1cdfbef2","window_id":"01a2d67a-09f1-7610-9366-2d27aba5fe25:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","parent_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894651991,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-codex-parent-thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-09f1-7610-9366-2d27aba5fe25]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-09f1-7610-9366-2d27aba5fe25]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12,14,16-17,23,19-21"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-09f1-7610-9366-2d27aba5fe25","x-codex-parent-thread-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","x-codex-turn-metadata":{"$piece":"24"},"x-codex-window-id":"01a2d67a-09f1-7610-9366-2d27aba5fe25:0","parent_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","turn_id":"01a2d67a-0a4c-7442-b857-35fb1cdfbef2","x-openai-subagent":"collab_spawn"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_d83ec2aeb4494c6897f93fc495afda00\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_56511a30c0c445fbbbc56c39c8f4909c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_56511a30c0c445fbbbc56c39c8f4909c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_56511a30c0c445fbbbc56c39c8f4909c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_d83ec2aeb4494c6897f93fc495afda00\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":14083,\"output_tokens\":5,\"total_tokens\":14088,\"input_tokens_details\":{\"cached_tokens\":13173,\"cache_write_tokens\":910}}}}\n\n"
    chunks: [139, 204, 154, 249, 306]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 14083, cachedInputTokens: 13173, cacheWriteTokens: 910, outputTokens: 5}
    pieces: {23: '{"type":"message","id":"msg_01a2d67a-0a0f-7321-b55f-1bf5de743234","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#22:1153]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"thread_id\":\"01a2d67a-09f1-7610-9366-2d27aba5fe25\",\"agent_name\":\"[[text#78:7]]\",\"turn_id\":\"01a2d67a-0a4c-7442-b857-35fb1cdfbef2\",\"window_id\":\"01a2d67a-09f1-7610-9366-2d27aba5fe25:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-018d-7271-ace8-ac5413c3786b\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2d67a-0188-7e83-9232-b7d0c7399de3\",\"parent_turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"root_turn_id\":\"01a2d67a-0229-70d1-b98e-2d67a0001b09\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894651991,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-0188-7e83-9232-b7d0c7399de3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","window_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894649910,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,14-15,25-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: 01a2d67a-0188-7e83-9232-b7d0c7399de3
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {25: '{"type":"function_call","id":"fc_b191720eeb504c14b7bf92e4ef3edca2","name":"wait_agent","namespace":"collaboration","arguments":"[[json#77:2]]","call_id":"call_08e5201665b24808a5944f5a3805a009","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09"}}', 26: '{"type":"function_call_output","id":"fco_01a2d67a-0be8-7d12-9e4a-947569311979","call_id":"call_08e5201665b24808a5944f5a3805a009","output":"[[text#83:47]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894652.392584}}', 27: '{"type":"agent_message","id":"amsg_01a2d67a-0bd7-7320-bbf7-b7ecb7cefb9c","author":"[[text#78:7]]","recipient":"[[text#41:5]]","content":[{"type":"input_text","text":"[[text#84:84]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","create_time":1798894652.4135847,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-0188-7e83-9232-b7d0c7399de3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","agent_name":"[[text#41:5]]","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","window_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","window_number":0,"context_window_id":"01a2d67a-018d-7271-ace8-ac5413c3786b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894649910,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      session-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      thread-id: [01a2d67a-0188-7e83-9232-b7d0c7399de3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12,14-15,25-27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-0188-7e83-9232-b7d0c7399de3","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d67a-0188-7e83-9232-b7d0c7399de3:0","turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","x-codex-turn-metadata":{"$piece":"13"},"x-codex-installation-id":"[removed]","session_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3","root_turn_id":"01a2d67a-0229-70d1-b98e-2d67a0001b09","thread_id":"01a2d67a-0188-7e83-9232-b7d0c7399de3"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_10be6d845446402582b1dcabfbe9e2bf\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_d771904a22cd4749be6b918dc9c780ec\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_d771904a22cd4749be6b918dc9c780ec\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_d771904a22cd4749be6b918dc9c780ec\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_10be6d845446402582b1dcabfbe9e2bf\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13299,\"output_tokens\":5,\"total_tokens\":13304,\"input_tokens_details\":{\"cached_tokens\":13226,\"cache_write_tokens\":73}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 13299, cachedInputTokens: 13226, cacheWriteTokens: 73, outputTokens: 5}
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
