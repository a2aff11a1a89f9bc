begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:55:52Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A thread that `exec` began keeps its route when the terminal resumes it.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - follow-up gpt-6-astra / xhigh
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894557055},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d678-9b7e-7302-9fab-e985652702fb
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
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1128, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 762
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
      x-codex-window-id: ['01a2d678-9b7e-7302-9fab-e985652702fb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","agent_name":"[[text#41:5]]","turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","window_id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","window_number":0,"context_window_id":"01a2d678-9b85-7682-9db8-331e457de6aa","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894558280,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      session-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      thread-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-9b7e-7302-9fab-e985652702fb","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","x-codex-installation-id":"[removed]","turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","root_turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","x-codex-turn-metadata":{"$piece":"8"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d678-9b7e-7302-9fab-e985652702fb
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14010, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d678-9d49-7042-98c2-651b52d25f5a","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d678-9d49-7042-98c2-65200ee2de31","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.5372043,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d678-9d49-7042-98c2-653d4280bcee","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4070+96]]"},{"type":"input_text","text":"[[text#70:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.5372055,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d678-9d49-7042-98c2-654bf815e8eb","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.5372062,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d678-9d49-7042-98c2-65558aee29ad","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.537207,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d678-9d49-7042-98c2-656069a380be","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.5372078,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d678-9db3-7a81-8931-4a4ee440a30b","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.6434853,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"thread_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-9c32-73d2-a4fd-d318d083acec\",\"window_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-9b85-7682-9db8-331e457de6aa\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-9c32-73d2-a4fd-d318d083acec\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894558280,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d678-9b7e-7302-9fab-e985652702fb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","agent_name":"[[text#41:5]]","turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","window_id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","window_number":0,"context_window_id":"01a2d678-9b85-7682-9db8-331e457de6aa","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894558280,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      session-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      thread-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-9b7e-7302-9fab-e985652702fb","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","x-codex-installation-id":"[removed]","turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","root_turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","x-codex-turn-metadata":{"$piece":"13"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4c76fc8d5fac442d82911332d0be8be4\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_bc02d350bd004dd4ad2775e07198ba34\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_bc02d350bd004dd4ad2775e07198ba34\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_bc02d350bd004dd4ad2775e07198ba34\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4c76fc8d5fac442d82911332d0be8be4\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13153,\"output_tokens\":5,\"total_tokens\":13158,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":13147}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 13153, cachedInputTokens: 0, cacheWriteTokens: 13147, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d678-9d49-7042-98c2-651b52d25f5a","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d678-9d49-7042-98c2-65200ee2de31","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.5372043,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d678-9d49-7042-98c2-654bf815e8eb","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","create_time":1798894558.5372062,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 13: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"thread_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-9c32-73d2-a4fd-d318d083acec\",\"window_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-9b85-7682-9db8-331e457de6aa\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-9c32-73d2-a4fd-d318d083acec\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894558280,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894568754},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
      x-codex-window-id: ['01a2d678-d7e9-7601-bd10-73fdce1501a3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","thread_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","agent_name":"[[text#41:5]]","turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","window_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3:0","window_number":0,"context_window_id":"01a2d678-d7f2-7b51-ac98-10d0fb2078cd","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894573683,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-d7e9-7601-bd10-73fdce1501a3]
      session-id: [01a2d678-d7e9-7601-bd10-73fdce1501a3]
      thread-id: [01a2d678-d7e9-7601-bd10-73fdce1501a3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"14-20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-d7e9-7601-bd10-73fdce1501a3","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#75:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","x-codex-turn-metadata":{"$piece":"21"},"x-codex-installation-id":"[removed]","thread_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","x-codex-window-id":"01a2d678-d7e9-7601-bd10-73fdce1501a3:0","turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","root_turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43"}}'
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
    pieces: {14: '{"type":"additional_tools","id":"at_01a2d678-d885-77b0-b9f3-52384e5de2a1","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#76:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 15: '{"type":"message","id":"msg_01a2d678-d885-77b0-b9f3-524f2eca1b17","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.7012782,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2d678-d885-77b0-b9f3-525b3702c780","role":"developer","content":[{"type":"input_text","text":"[[text#77:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.7012796,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 17: '{"type":"message","id":"msg_01a2d678-d885-77b0-b9f3-5264b10d6352","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.7012804,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 18: '{"type":"message","id":"msg_01a2d678-d885-77b0-b9f3-5277017d7188","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.701281,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 19: '{"type":"message","id":"msg_01a2d678-d885-77b0-b9f3-528eb973dbcc","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#78:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.701282,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 20: '{"type":"message","id":"msg_01a2d678-d88f-7f81-b586-940f749cbf97","role":"user","content":[{"type":"input_text","text":"[[text#79:466]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.7114537,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-d7e9-7601-bd10-73fdce1501a3\",\"thread_id\":\"01a2d678-d7e9-7601-bd10-73fdce1501a3\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-d83e-7cd2-a9ea-d29eb2297d43\",\"window_id\":\"01a2d678-d7e9-7601-bd10-73fdce1501a3:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-d7f2-7b51-ac98-10d0fb2078cd\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-d83e-7cd2-a9ea-d29eb2297d43\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894573683,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: PUT
    uri: http://state.test/01a2d678-9b7e-7302-9fab-e985652702fb
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d678-9b7e-7302-9fab-e985652702fb","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"control":{"owner":"first-task","standing":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"}},"lastDecision":{"conversationId":"01a2d678-9b7e-7302-9fab-e985652702fb","turnId":"01a2d678-9c32-73d2-a4fd-d318d083acec","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2027-01-02T12:56:02.047Z","turnDetection":"native","classifierMs":762.2},"history":[{"conversationId":"01a2d678-9b7e-7302-9fab-e985652702fb","turnId":"01a2d678-9c32-73d2-a4fd-d318d083acec","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2027-01-02T12:56:02.047Z","turnDetection":"native","classifierMs":762.2}],"routeDecision":{"conversationId":"01a2d678-9b7e-7302-9fab-e985652702fb","turnId":"01a2d678-9c32-73d2-a4fd-d318d083acec","tool":"codex","selection":{"profile":"codex-astra","model":"gpt-6-astra","effort":"xhigh"},"classification":{"taskType":"explain","complexity":"demanding","reasoning":"xhigh","sufficientContext":true,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.01,"demanding":0.96},"context":{"true":0.97,"false":0.03},"effort":{"low":0.01,"medium":0.01,"high":0.01,"xhigh":0.96,"max":0.01}}}},"recommendation":null,"reason":"initial","policyId":"default-v0.3","at":"2027-01-02T12:56:02.047Z","turnDetection":"native","classifierMs":762.2},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"updates":[{"index":6,"digest":"ae928","model":"gpt-6-astra","effort":"xhigh","carrier":"update"}]}'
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
      x-codex-window-id: ['01a2d678-d7e9-7601-bd10-73fdce1501a3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","thread_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","agent_name":"[[text#41:5]]","turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","window_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3:0","window_number":0,"context_window_id":"01a2d678-d7f2-7b51-ac98-10d0fb2078cd","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894573683,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-d7e9-7601-bd10-73fdce1501a3]
      session-id: [01a2d678-d7e9-7601-bd10-73fdce1501a3]
      thread-id: [01a2d678-d7e9-7601-bd10-73fdce1501a3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"22-23,16,24,18-20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-d7e9-7601-bd10-73fdce1501a3","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#75:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","x-codex-turn-metadata":{"$piece":"25"},"x-codex-installation-id":"[removed]","thread_id":"01a2d678-d7e9-7601-bd10-73fdce1501a3","x-codex-window-id":"01a2d678-d7e9-7601-bd10-73fdce1501a3:0","turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","root_turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f57bac1fdf1647fb8ff3e6a35bcfb823\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9f88be9b70394de783049f57c4141b60\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9f88be9b70394de783049f57c4141b60\",\"delta\":\"[[text#80:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9f88be9b70394de783049f57c4141b60\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#80:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f57bac1fdf1647fb8ff3e6a35bcfb823\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8471,\"output_tokens\":5,\"total_tokens\":8476,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8471}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8471, cachedInputTokens: 0, cacheWriteTokens: 8471, outputTokens: 5}
    pieces: {22: '{"type":"additional_tools","id":"at_01a2d678-d885-77b0-b9f3-52384e5de2a1","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#76:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 23: '{"type":"message","id":"msg_01a2d678-d885-77b0-b9f3-524f2eca1b17","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.7012782,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 24: '{"type":"message","id":"msg_01a2d678-d885-77b0-b9f3-5264b10d6352","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d83e-7cd2-a9ea-d29eb2297d43","create_time":1798894573.7012804,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-d7e9-7601-bd10-73fdce1501a3\",\"thread_id\":\"01a2d678-d7e9-7601-bd10-73fdce1501a3\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-d83e-7cd2-a9ea-d29eb2297d43\",\"window_id\":\"01a2d678-d7e9-7601-bd10-73fdce1501a3:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-d7f2-7b51-ac98-10d0fb2078cd\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d678-d83e-7cd2-a9ea-d29eb2297d43\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894573683,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex_exec]
      x-codex-window-id: ['01a2d678-9b7e-7302-9fab-e985652702fb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","agent_name":"[[text#41:5]]","turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","window_id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","window_number":0,"context_window_id":"01a2d678-9b85-7682-9db8-331e457de6aa","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894573013,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      session-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      thread-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,26-28"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-9b7e-7302-9fab-e985652702fb","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"29"},"thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","x-codex-window-id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","x-codex-installation-id":"[removed]","root_turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      arrived: 2
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d678-9b7e-7302-9fab-e985652702fb
        action: follow
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 13158, cached: true, forAnHour: false, expected: 13147}
    pieces: {26: '{"type":"message","id":"msg_bc02d350bd004dd4ad2775e07198ba34","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-9c32-73d2-a4fd-d318d083acec","content_item_kinds":["unknown"]}}', 27: '{"type":"message","id":"msg_01a2d678-d678-7391-b83e-6d064f209b0d","role":"developer","content":[{"type":"input_text","text":"[[text#81:65]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","create_time":1798894573.1760802,"content_item_kinds":["tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 28: '{"type":"message","id":"msg_01a2d678-d6c8-7672-a406-ffc65c68f082","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","create_time":1798894573.2563875,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"thread_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-d579-75c0-b492-a7bb77a83eb5\",\"window_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-9b85-7682-9db8-331e457de6aa\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d678-d579-75c0-b492-a7bb77a83eb5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894573013,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 1198
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex_exec]
      x-codex-window-id: ['01a2d678-9b7e-7302-9fab-e985652702fb:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","agent_name":"[[text#41:5]]","turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","window_id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","window_number":0,"context_window_id":"01a2d678-9b85-7682-9db8-331e457de6aa","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894573013,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      session-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      thread-id: [01a2d678-9b7e-7302-9fab-e985652702fb]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12,26-28,12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d678-9b7e-7302-9fab-e985652702fb","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"30"},"thread_id":"01a2d678-9b7e-7302-9fab-e985652702fb","x-codex-window-id":"01a2d678-9b7e-7302-9fab-e985652702fb:0","turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5","session_id":"01a2d678-9b7e-7302-9fab-e985652702fb","x-codex-installation-id":"[removed]","root_turn_id":"01a2d678-d579-75c0-b492-a7bb77a83eb5"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_3b9dc76ac0d7482fa265e9bc52405e5d\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_5b1530b0386c4aad95167d20ad8a80c8\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_5b1530b0386c4aad95167d20ad8a80c8\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_5b1530b0386c4aad95167d20ad8a80c8\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_3b9dc76ac0d7482fa265e9bc52405e5d\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13212,\"output_tokens\":5,\"total_tokens\":13217,\"input_tokens_details\":{\"cached_tokens\":13147,\"cache_write_tokens\":59}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 13212, cachedInputTokens: 13147, cacheWriteTokens: 59, outputTokens: 5}
    pieces: {30: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"thread_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d678-d579-75c0-b492-a7bb77a83eb5\",\"window_id\":\"01a2d678-9b7e-7302-9fab-e985652702fb:0\",\"window_number\":0,\"context_window_id\":\"01a2d678-9b85-7682-9db8-331e457de6aa\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d678-d579-75c0-b492-a7bb77a83eb5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894573013,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
      verdict: {tier: routine, reason: pinned}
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
