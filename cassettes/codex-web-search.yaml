begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:57:50Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A search carries the alias too, and gets the thread's model.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - continuation gpt-6-astra / xhigh
    also:
    - side gpt-6-astra / xhigh
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894673151},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d67a-5f24-7a83-b4e3-09468c4f9151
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
    body: '{"model":"jev-latest","state":{"task":"[[text#41:119]]"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1143, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: '[[text#41:119]]'
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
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
      verdict: {tier: demanding, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-5f24-7a83-b4e3-09468c4f9151:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","agent_name":"[[text#42:5]]","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","window_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","window_number":0,"context_window_id":"01a2d67a-5f26-7813-8cb4-457da676d1d5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894673800,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      session-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      thread-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d67a-5f24-7a83-b4e3-09468c4f9151
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14025, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d67a-6058-7ba0-84dd-2002f70fefe7","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#47:556]]","strict":false,"parameters":"[[json#48:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#49:613]]","strict":false,"parameters":"[[json#50:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#51:145]]","strict":false,"parameters":"[[json#52:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#53:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#54:143]]","strict":false,"parameters":"[[json#55:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#56:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#57:232]]","strict":false,"parameters":"[[json#58:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#59:136]]","strict":false,"parameters":"[[json#60:189]]"},{"type":"function","name":"list_agents","description":"[[text#61:88]]","strict":false,"parameters":"[[json#62:187]]"},{"type":"function","name":"send_message","description":"[[text#63:105]]","strict":false,"parameters":"[[json#64:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#65:1121]]","strict":false,"parameters":"[[json#66:748]]"},{"type":"function","name":"wait_agent","description":"[[text#67:383]]","strict":false,"parameters":"[[json#68:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d67a-6058-7ba0-84dd-2019a73df72a","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.0086858,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d67a-6058-7ba0-84dd-20283a77fba3","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.0086873,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d67a-6058-7ba0-84dd-203def2651d1","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#72:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.0086882,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d67a-6058-7ba0-84dd-204ed94deb9a","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#73:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.008689,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d67a-6058-7ba0-84dd-205f66bdeda3","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#74:24]]</cwd>\n  [[text#75:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.0086896,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d67a-60c5-75e2-bdc4-acfd1182c1b3","role":"user","content":[{"type":"input_text","text":"[[text#41:119]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.1170897,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-5f24-7a83-b4e3-09468c4f9151\",\"thread_id\":\"01a2d67a-5f24-7a83-b4e3-09468c4f9151\",\"agent_name\":\"[[text#42:5]]\",\"turn_id\":\"01a2d67a-5f83-79c0-8e59-f02dd3f27c03\",\"window_id\":\"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-5f26-7813-8cb4-457da676d1d5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-5f83-79c0-8e59-f02dd3f27c03\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894673800,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-5f24-7a83-b4e3-09468c4f9151:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","agent_name":"[[text#42:5]]","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","window_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","window_number":0,"context_window_id":"01a2d67a-5f26-7813-8cb4-457da676d1d5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894673800,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      session-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      thread-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","x-codex-turn-metadata":{"$piece":"13"},"x-codex-installation-id":"[removed]","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9b7c53209a4043e5955d770c2c976004\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_12e6377f87714791a6a4c67319f085b3\",\"name\":\"exec\",\"input\":\"[[json#76:54]]\",\"call_id\":\"call_ab1b687258de4edb8b285a940867a42c\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9b7c53209a4043e5955d770c2c976004\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13168,\"output_tokens\":5,\"total_tokens\":13173,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":13162}}}}\n\n"
    chunks: [139, 245, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 13168, cachedInputTokens: 0, cacheWriteTokens: 13162, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d67a-6058-7ba0-84dd-2002f70fefe7","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#47:556]]","strict":false,"parameters":"[[json#48:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#51:145]]","strict":false,"parameters":"[[json#52:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#53:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#54:143]]","strict":false,"parameters":"[[json#55:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#56:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#57:232]]","strict":false,"parameters":"[[json#58:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#59:136]]","strict":false,"parameters":"[[json#60:189]]"},{"type":"function","name":"list_agents","description":"[[text#61:88]]","strict":false,"parameters":"[[json#62:187]]"},{"type":"function","name":"send_message","description":"[[text#63:105]]","strict":false,"parameters":"[[json#64:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#65:1121]]","strict":false,"parameters":"[[json#66:748]]"},{"type":"function","name":"wait_agent","description":"[[text#67:383]]","strict":false,"parameters":"[[json#68:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d67a-6058-7ba0-84dd-2019a73df72a","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.0086858,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d67a-6058-7ba0-84dd-203def2651d1","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#72:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.0086882,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 13: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67a-5f24-7a83-b4e3-09468c4f9151\",\"thread_id\":\"01a2d67a-5f24-7a83-b4e3-09468c4f9151\",\"agent_name\":\"[[text#42:5]]\",\"turn_id\":\"01a2d67a-5f83-79c0-8e59-f02dd3f27c03\",\"window_id\":\"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0\",\"window_number\":0,\"context_window_id\":\"01a2d67a-5f26-7813-8cb4-457da676d1d5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67a-5f83-79c0-8e59-f02dd3f27c03\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894673800,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/alpha/search
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-turn-metadata: ['{"session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","reasoning_effort":"auto","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","model":"switchboard","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894673800,"codex_version":"0.177.3"}']
      authorization: ['[removed]']
      content-type: [application/json]
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept: ['*/*']
      accept-encoding: ['zstd,gzip']
    body: '{"id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","model":"switchboard","input":[{"$piece":"14"}],"commands":{"search_query":[{"q":"x"}]},"settings":{"allowed_callers":["direct"],"external_web_access":false},"max_output_tokens":10000}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: side
        evidence: /alpha/search
        conversation: 01a2d67a-5f24-7a83-b4e3-09468c4f9151
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, x-codex-turn-metadata]
    pieces: {14: '{"type":"message","role":"user","content":[{"type":"input_text","text":"[[text#41:119]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894674.1170897,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/alpha/search
    headers:
      x-codex-turn-metadata: ['{"session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","reasoning_effort":"xhigh","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","model":"gpt-6-astra","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894673800,"codex_version":"0.177.3"}']
      authorization: ['[removed]']
      content-type: [application/json]
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept: ['*/*']
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","model":"gpt-6-astra","input":[{"$piece":"14"}],"commands":{"search_query":[{"q":"x"}]},"settings":{"allowed_callers":["direct"],"external_web_access":false},"max_output_tokens":10000}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [application/json]
    body: {string: '{"encrypted_output":"c2NyaXB0ZWQ=","output":"[[text#77:11]]"}'}
    chunks: [61]
    notes:
      id: 2
      delivery: {status: 200}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-5f24-7a83-b4e3-09468c4f9151:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","agent_name":"[[text#42:5]]","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","window_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","window_number":0,"context_window_id":"01a2d67a-5f26-7813-8cb4-457da676d1d5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894673800,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      session-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      thread-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,15-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","x-codex-window-id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2d67a-5f24-7a83-b4e3-09468c4f9151
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {15: '{"type":"custom_tool_call","id":"ctc_12e6377f87714791a6a4c67319f085b3","call_id":"call_ab1b687258de4edb8b285a940867a42c","name":"exec","input":"[[json#76:54]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03"}}', 16: '{"type":"custom_tool_call_output","id":"ctco_01a2d67a-6a6e-7090-bf6f-1737b0ad54e6","call_id":"call_ab1b687258de4edb8b285a940867a42c","output":[{"type":"input_text","text":"[[text#78:46]]\n"},{"type":"input_text","text":"[[text#77:11]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","create_time":1798894676.5904677}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67a-5f24-7a83-b4e3-09468c4f9151:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","agent_name":"[[text#42:5]]","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","window_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","window_number":0,"context_window_id":"01a2d67a-5f26-7813-8cb4-457da676d1d5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894673800,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      session-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      thread-id: [01a2d67a-5f24-7a83-b4e3-09468c4f9151]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12,15-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151","turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","x-codex-window-id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151:0","root_turn_id":"01a2d67a-5f83-79c0-8e59-f02dd3f27c03","x-codex-turn-metadata":{"$piece":"13"},"session_id":"01a2d67a-5f24-7a83-b4e3-09468c4f9151"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_45c768cf90ea40629add7085731bcad9\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_0138ee305038458eba7edceb606a356d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_0138ee305038458eba7edceb606a356d\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_0138ee305038458eba7edceb606a356d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_45c768cf90ea40629add7085731bcad9\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13229,\"output_tokens\":5,\"total_tokens\":13234,\"input_tokens_details\":{\"cached_tokens\":13162,\"cache_write_tokens\":67}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 13229, cachedInputTokens: 13162, cacheWriteTokens: 67, outputTokens: 5}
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
