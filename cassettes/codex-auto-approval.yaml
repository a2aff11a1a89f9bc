begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:59:26Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: The approval reviewer names its own model, and is left alone.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - continuation gpt-6-astra / xhigh
    also:
    - unrouted codex-auto-review / low
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894770185},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"codex-auto-review","default_reasoning_level":"medium","model_messages":{"instructions_template":"[[text#36:17729+214]]\n","approvals":{"on_request":null,"on_request_auto_review":null,"never":"","unless_trusted":null},"collaboration_modes":null,"auto_review":{"policy":"[[text#37:8280+64]]\n","policy_template":"[[text#38:9733+89]]\n","node_repl_policy":"[[text#39:3147+42]]\n","rejection_instructions":null,"timeout_instructions":null},"permissions":{"danger_full_access":"","workspace_write":"","read_only":""},"multi_agent":null},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":[],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#36:17729+214]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d67b-dc97-7bc0-aab0-03e63d239493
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
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh @js text(await tools.exec_command({cmd:\"echo one\",sandbox_permissions:\"require_escalated\",justification:\"Needed.\"}))"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1158, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @js text(await tools.exec_command({cmd:"echo one",sandbox_permissions:"require_escalated",justification:"Needed."}))
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 723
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
      x-codex-window-id: ['01a2d67b-dc97-7bc0-aab0-03e63d239493:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","agent_name":"[[text#41:5]]","turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","window_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","window_number":0,"context_window_id":"01a2d67b-dc98-79d2-a450-60bcba22e765","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894771636,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=switchboard]
      x-client-request-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      session-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      thread-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67b-dc97-7bc0-aab0-03e63d239493","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","x-codex-turn-metadata":{"$piece":"8"},"guardian_credits_requested":"true","x-codex-installation-id":"[removed]","turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","x-codex-window-id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d67b-dc97-7bc0-aab0-03e63d239493
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata, x-codex-routing-hint]
      cache: {tokens: 14762, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d67b-dea8-73e3-b69c-c36d7a300497","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:19274+468]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#48:613]]","strict":false,"parameters":"[[json#49:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d67b-dea8-73e3-b69c-c374ca6e17f1","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.8805292,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d67b-dea8-73e3-b69c-c38dfe52bd41","role":"developer","content":[{"type":"input_text","text":"[[text#68:588]]"},{"type":"input_text","text":"[[text#69:4365+99]]"},{"type":"input_text","text":"[[text#70:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.8805308,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d67b-dea8-73e3-b69c-c396167b404a","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.8805318,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d67b-dea8-73e3-b69c-c3a3d17788a1","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#72:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.8805327,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d67b-dea8-73e3-b69c-c3b5ed94fc0b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.8805335,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d67b-dee4-7b51-a7a3-8d00917d42ef","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @js text(await tools.exec_command({cmd:\"echo one\",sandbox_permissions:\"require_escalated\",justification:\"Needed.\"}))"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.9407325,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493\",\"thread_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67b-dd9c-7092-8447-7bc2540a6593\",\"window_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493:0\",\"window_number\":0,\"context_window_id\":\"01a2d67b-dc98-79d2-a450-60bcba22e765\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67b-dd9c-7092-8447-7bc2540a6593\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":true,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894771636,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67b-dc97-7bc0-aab0-03e63d239493:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","agent_name":"[[text#41:5]]","turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","window_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","window_number":0,"context_window_id":"01a2d67b-dc98-79d2-a450-60bcba22e765","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894771636,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=gpt-6-astra]
      x-client-request-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      session-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      thread-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67b-dc97-7bc0-aab0-03e63d239493","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","x-codex-turn-metadata":{"$piece":"13"},"guardian_credits_requested":"true","x-codex-installation-id":"[removed]","turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","x-codex-window-id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_63132c944650421f90c29cc2972e1a26\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_2ef1d42eec7f4c058c6427556854a219\",\"name\":\"exec\",\"input\":\"[[json#75:118]]\",\"call_id\":\"call_33e0fd07be24472ebb45c7b8347a9a12\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_63132c944650421f90c29cc2972e1a26\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13895,\"output_tokens\":5,\"total_tokens\":13900,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":13889}}}}\n\n"
    chunks: [139, 246, 304]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 13895, cachedInputTokens: 0, cacheWriteTokens: 13889, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d67b-dea8-73e3-b69c-c36d7a300497","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#42:19274+468]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#46:556]]","strict":false,"parameters":"[[json#47:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#52:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#53:143]]","strict":false,"parameters":"[[json#54:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#55:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#56:232]]","strict":false,"parameters":"[[json#57:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#58:136]]","strict":false,"parameters":"[[json#59:189]]"},{"type":"function","name":"list_agents","description":"[[text#60:88]]","strict":false,"parameters":"[[json#61:187]]"},{"type":"function","name":"send_message","description":"[[text#62:105]]","strict":false,"parameters":"[[json#63:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#64:1121]]","strict":false,"parameters":"[[json#65:748]]"},{"type":"function","name":"wait_agent","description":"[[text#66:383]]","strict":false,"parameters":"[[json#67:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d67b-dea8-73e3-b69c-c374ca6e17f1","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.8805292,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d67b-dea8-73e3-b69c-c396167b404a","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#71:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894771.8805318,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 13: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493\",\"thread_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67b-dd9c-7092-8447-7bc2540a6593\",\"window_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493:0\",\"window_number\":0,\"context_window_id\":\"01a2d67b-dc98-79d2-a450-60bcba22e765\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d67b-dd9c-7092-8447-7bc2540a6593\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":true,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894771636,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","thread_id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b","agent_name":"[[text#41:5]]","turn_id":"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb","window_id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b:0","window_number":0,"context_window_id":"01a2d67b-dd47-7ee2-bd2f-c3ab7a408aa0","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","parent_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","subagent_kind":"guardian","thread_source":"guardian_review","turn_trigger":"guardian_review","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894776290,"analytics_enabled":false,"model":"codex-auto-review","reasoning_effort":"low"}']
      x-codex-parent-thread-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      x-openai-subagent: [guardian]
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-guardian: ['[removed]']
      x-client-request-id: [01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b]
      session-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      thread-id: [01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"codex-auto-review","stream":true,"input":[{"$piece":"14-17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"guardian:01a2d67b-dc97-7bc0-aab0-03e63d239493","text":{"verbosity":"low","format":{"type":"json_schema","strict":false,"schema":"[[json#76:270]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","turn_id":"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb","x-openai-subagent":"guardian","parent_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","parent_response_id":"resp_63132c944650421f90c29cc2972e1a26","thread_id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b","x-codex-parent-thread-id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","x-codex-turn-metadata":{"$piece":"18"},"x-codex-window-id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome: {kind: unrouted, evidence: parent thread, conversation: 01a2d67b-dc97-7bc0-aab0-03e63d239493, action: forward, model: codex-auto-review, effort: low}
    pieces: {14: '{"type":"additional_tools","id":"at_01a2d67b-f013-74b2-a388-b8da092306fd","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#77:8207+227]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#43:175]]\n"}},{"type":"function","name":"wait","description":"[[text#44:769]]","strict":false,"parameters":"[[json#45:498]]"}]}]}', 15: '{"type":"message","id":"msg_01a2d67b-f013-74b2-a388-b8ea18db82fc","role":"developer","content":[{"type":"input_text","text":"[[text#78:5866+41]]\n[[text#37:8280+64]]\n\n[[text#79:4296+89]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb","create_time":1798894776.3392558,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2d67b-f013-74b2-a388-b8fda6cb0e83","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#73:24]]</cwd>\n  [[text#80:814]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb","create_time":1798894776.3392572,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 17: '{"type":"message","id":"msg_01a2d67b-f06a-71c2-af1e-05155fca021d","role":"user","content":[{"type":"input_text","text":"[[text#81:142]]\n"},{"type":"input_text","text":"[[text#82:364]]\n\n"},{"type":"input_text","text":"[[text#83:34]]\n\n"},{"type":"input_text","text":"[[text#84:20]]\n"},{"type":"input_text","text":"[[text#85:214]]\n\n"},{"type":"input_text","text":"\n[[text#86:132]]\n"},{"type":"input_text","text":"[[text#87:18]]\n"},{"type":"input_text","text":"[[text#88:63]]\n"},{"type":"input_text","text":"\n[[text#89:40]]\n"},{"type":"input_text","text":"[[text#90:94]]\n"},{"type":"input_text","text":"[[text#91:38]]\n"},{"type":"input_text","text":"[[text#92:51]]\n"},{"type":"input_text","text":"[[text#93:26]]\n"},{"type":"input_text","text":"[[text#94:90]]\n"},{"type":"input_text","text":"[[text#95:20]]\n"},{"type":"input_text","text":"[[text#96:249+42]]\n"},{"type":"input_text","text":"[[text#97:24]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb","create_time":1798894776.4269018,"content_item_kinds":["user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text"],"content_item_metadata":[{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}}]}}', 18: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493\",\"thread_id\":\"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb\",\"window_id\":\"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b:0\",\"window_number\":0,\"context_window_id\":\"01a2d67b-dd47-7ee2-bd2f-c3ab7a408aa0\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2d67b-dc97-7bc0-aab0-03e63d239493\",\"parent_turn_id\":\"01a2d67b-dd9c-7092-8447-7bc2540a6593\",\"root_turn_id\":\"01a2d67b-dd9c-7092-8447-7bc2540a6593\",\"subagent_kind\":\"guardian\",\"thread_source\":\"guardian_review\",\"turn_trigger\":\"guardian_review\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894776290,\"analytics_enabled\":false,\"model\":\"codex-auto-review\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","thread_id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b","agent_name":"[[text#41:5]]","turn_id":"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb","window_id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b:0","window_number":0,"context_window_id":"01a2d67b-dd47-7ee2-bd2f-c3ab7a408aa0","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","parent_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","subagent_kind":"guardian","thread_source":"guardian_review","turn_trigger":"guardian_review","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894776290,"analytics_enabled":false,"model":"codex-auto-review","reasoning_effort":"low"}']
      x-codex-parent-thread-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      x-openai-subagent: [guardian]
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-guardian: ['[removed]']
      x-client-request-id: [01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b]
      session-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      thread-id: [01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"codex-auto-review","stream":true,"input":[{"$piece":"14-17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"guardian:01a2d67b-dc97-7bc0-aab0-03e63d239493","text":{"verbosity":"low","format":{"type":"json_schema","strict":false,"schema":"[[json#76:270]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","turn_id":"01a2d67b-efdb-7ab2-b688-3fa0e82a3ceb","x-openai-subagent":"guardian","parent_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","parent_response_id":"resp_63132c944650421f90c29cc2972e1a26","thread_id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b","x-codex-parent-thread-id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","x-codex-turn-metadata":{"$piece":"18"},"x-codex-window-id":"01a2d67b-dd47-7ee2-bd2f-c3b17b72b42b:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [codex-auto-review]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b5ad5fe930db46b29ea14fa4f9c9626a\",\"model\":\"codex-auto-review\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4cf29e3efb424029b6102f7b1881a923\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4cf29e3efb424029b6102f7b1881a923\",\"delta\":\"[[text#98:109]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4cf29e3efb424029b6102f7b1881a923\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#98:109]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b5ad5fe930db46b29ea14fa4f9c9626a\",\"model\":\"codex-auto-review\",\"status\":\"completed\",\"usage\":{\"input_tokens\":7675,\"output_tokens\":5,\"total_tokens\":7680,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":7675}}}}\n\n"
    chunks: [145, 204, 154, 249, 307]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 7675, cachedInputTokens: 0, cacheWriteTokens: 7675, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67b-dc97-7bc0-aab0-03e63d239493:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","agent_name":"[[text#41:5]]","turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","window_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","window_number":0,"context_window_id":"01a2d67b-dc98-79d2-a450-60bcba22e765","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894771636,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=switchboard]
      x-client-request-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      session-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      thread-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,19-20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67b-dc97-7bc0-aab0-03e63d239493","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","guardian_credits_requested":"true","x-codex-window-id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","x-codex-turn-metadata":{"$piece":"8"},"session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","x-codex-installation-id":"[removed]","thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2d67b-dc97-7bc0-aab0-03e63d239493
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata, x-codex-routing-hint]
    pieces: {19: '{"type":"custom_tool_call","id":"ctc_2ef1d42eec7f4c058c6427556854a219","call_id":"call_33e0fd07be24472ebb45c7b8347a9a12","name":"exec","input":"[[json#75:118]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593"}}', 20: '{"type":"custom_tool_call_output","id":"ctco_01a2d67b-f357-7f90-a84b-5515aac521bc","call_id":"call_33e0fd07be24472ebb45c7b8347a9a12","output":[{"type":"input_text","text":"[[text#99:46]]\n"},{"type":"input_text","text":"[[text#100:109]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","create_time":1798894777.175792}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d67b-dc97-7bc0-aab0-03e63d239493:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","agent_name":"[[text#41:5]]","turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","window_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","window_number":0,"context_window_id":"01a2d67b-dc98-79d2-a450-60bcba22e765","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894771636,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=gpt-6-astra]
      x-client-request-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      session-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      thread-id: [01a2d67b-dc97-7bc0-aab0-03e63d239493]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"9-10,3,11,5-7,12,19-20"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d67b-dc97-7bc0-aab0-03e63d239493","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","root_turn_id":"01a2d67b-dd9c-7092-8447-7bc2540a6593","guardian_credits_requested":"true","x-codex-window-id":"01a2d67b-dc97-7bc0-aab0-03e63d239493:0","x-codex-turn-metadata":{"$piece":"13"},"session_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493","x-codex-installation-id":"[removed]","thread_id":"01a2d67b-dc97-7bc0-aab0-03e63d239493"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0ffb353ad1ab4a3ab49972caabcf522c\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_bd0636981e864d7b9a7422523321b85c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_bd0636981e864d7b9a7422523321b85c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_bd0636981e864d7b9a7422523321b85c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0ffb353ad1ab4a3ab49972caabcf522c\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13996,\"output_tokens\":5,\"total_tokens\":14001,\"input_tokens_details\":{\"cached_tokens\":13889,\"cache_write_tokens\":107}}}}\n\n"
    chunks: [139, 204, 154, 249, 306]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 13996, cachedInputTokens: 13889, cacheWriteTokens: 107, outputTokens: 5}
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
