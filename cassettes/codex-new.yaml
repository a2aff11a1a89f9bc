begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:53:52Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: /new starts a thread with a route of its own.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - first gpt-6-luna / low
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"fixed","allowPaidCredits":true,"followUps":"pin","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"options":{"launchedMs":1798894437257},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:4666+48]].send_message_to_user_async[[text#4:779]]","instructions_template":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","approvals":null,"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#10:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#11:861]]","subagent":"[[text#12:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#16:16975+173]]\n","computer_use":"[[text#16:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d676-cb0a-7862-afb4-029eb225c9aa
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
      x-codex-window-id: ['01a2d676-cf9c-7500-b226-4f6c828af0ba:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba","thread_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba","agent_name":"[[text#41:5]]","turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","window_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba:0","window_number":0,"context_window_id":"01a2d676-cf9f-7f30-953c-8d23e137cb90","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894440471,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-cf9c-7500-b226-4f6c828af0ba]
      session-id: [01a2d676-cf9c-7500-b226-4f6c828af0ba]
      thread-id: [01a2d676-cf9c-7500-b226-4f6c828af0ba]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-cf9c-7500-b226-4f6c828af0ba","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d676-cf9c-7500-b226-4f6c828af0ba:0","turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","root_turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","x-codex-turn-metadata":{"$piece":"8"},"x-codex-installation-id":"[removed]","thread_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba","session_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d676-d029-7da0-8e48-ee92485cb183","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d676-d029-7da0-8e48-eea4620542c4","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.489978,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d676-d029-7da0-8e48-eeb2dcfb3a15","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.4899793,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d676-d029-7da0-8e48-eec0f5586ba7","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.48998,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d676-d029-7da0-8e48-eed3190a4082","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.4899807,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d676-d029-7da0-8e48-eeeb6983fef9","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.4899812,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d676-d02e-7a90-a4e2-0aedacf19fbc","role":"user","content":[{"type":"input_text","text":"[[text#72:490]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.494937,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-cf9c-7500-b226-4f6c828af0ba\",\"thread_id\":\"01a2d676-cf9c-7500-b226-4f6c828af0ba\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-cffa-7f60-a118-1b5363817a73\",\"window_id\":\"01a2d676-cf9c-7500-b226-4f6c828af0ba:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-cf9f-7f30-953c-8d23e137cb90\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-cffa-7f60-a118-1b5363817a73\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894440471,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh @say Designed."},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1132, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @say Designed.
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 511
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-cf9c-7500-b226-4f6c828af0ba:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba","thread_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba","agent_name":"[[text#41:5]]","turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","window_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba:0","window_number":0,"context_window_id":"01a2d676-cf9f-7f30-953c-8d23e137cb90","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894440471,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-cf9c-7500-b226-4f6c828af0ba]
      session-id: [01a2d676-cf9c-7500-b226-4f6c828af0ba]
      thread-id: [01a2d676-cf9c-7500-b226-4f6c828af0ba]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3,11,5-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-cf9c-7500-b226-4f6c828af0ba","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-window-id":"01a2d676-cf9c-7500-b226-4f6c828af0ba:0","turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","root_turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","x-codex-turn-metadata":{"$piece":"12"},"x-codex-installation-id":"[removed]","thread_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba","session_id":"01a2d676-cf9c-7500-b226-4f6c828af0ba"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e13667fced074d379931ce3a63b999eb\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_32dbad50159541a0b0cdeb8c240f63b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_32dbad50159541a0b0cdeb8c240f63b0\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_32dbad50159541a0b0cdeb8c240f63b0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e13667fced074d379931ce3a63b999eb\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8477,\"output_tokens\":5,\"total_tokens\":8482,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8477}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8477, cachedInputTokens: 0, cacheWriteTokens: 8477, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d676-d029-7da0-8e48-ee92485cb183","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d676-d029-7da0-8e48-eea4620542c4","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.489978,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d676-d029-7da0-8e48-eec0f5586ba7","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cffa-7f60-a118-1b5363817a73","create_time":1798894440.48998,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-cf9c-7500-b226-4f6c828af0ba\",\"thread_id\":\"01a2d676-cf9c-7500-b226-4f6c828af0ba\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-cffa-7f60-a118-1b5363817a73\",\"window_id\":\"01a2d676-cf9c-7500-b226-4f6c828af0ba:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-cf9f-7f30-953c-8d23e137cb90\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-cffa-7f60-a118-1b5363817a73\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894440471,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
      x-codex-window-id: ['01a2d676-cb0a-7862-afb4-029eb225c9aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","thread_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","agent_name":"[[text#41:5]]","turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","window_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa:0","window_number":0,"context_window_id":"01a2d676-cb0b-7be3-87c1-036a4443ae04","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894439675,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-cb0a-7862-afb4-029eb225c9aa]
      session-id: [01a2d676-cb0a-7862-afb4-029eb225c9aa]
      thread-id: [01a2d676-cb0a-7862-afb4-029eb225c9aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"13-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-cb0a-7862-afb4-029eb225c9aa","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","x-codex-window-id":"01a2d676-cb0a-7862-afb4-029eb225c9aa:0","x-codex-installation-id":"[removed]","session_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","thread_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","root_turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","x-codex-turn-metadata":{"$piece":"20"}}}'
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
        conversation: 01a2d676-cb0a-7862-afb4-029eb225c9aa
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14018, cached: true, forAnHour: false}
    pieces: {13: '{"type":"additional_tools","id":"at_01a2d676-cde7-7b13-8cb0-f0654084df3a","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 14: '{"type":"message","id":"msg_01a2d676-cde7-7b13-8cb0-f07a75254865","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894439.9117174,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d676-cde7-7b13-8cb0-f08ac9258583","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894439.9117188,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 16: '{"type":"message","id":"msg_01a2d676-cde7-7b13-8cb0-f09010c40edf","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894439.9117193,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d676-cde7-7b13-8cb0-f0aa2c7f3a9f","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894439.91172,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 18: '{"type":"message","id":"msg_01a2d676-cde7-7b13-8cb0-f0bbd5c4540d","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894439.9117205,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"message","id":"msg_01a2d676-ce62-7a93-a571-3df883fa9aed","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @say Designed."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894440.0345247,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-cb0a-7862-afb4-029eb225c9aa\",\"thread_id\":\"01a2d676-cb0a-7862-afb4-029eb225c9aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-cce8-7e50-b0eb-4850c1676438\",\"window_id\":\"01a2d676-cb0a-7862-afb4-029eb225c9aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-cb0b-7be3-87c1-036a4443ae04\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-cce8-7e50-b0eb-4850c1676438\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894439675,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-cb0a-7862-afb4-029eb225c9aa:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","thread_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","agent_name":"[[text#41:5]]","turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","window_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa:0","window_number":0,"context_window_id":"01a2d676-cb0b-7be3-87c1-036a4443ae04","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894439675,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-cb0a-7862-afb4-029eb225c9aa]
      session-id: [01a2d676-cb0a-7862-afb4-029eb225c9aa]
      thread-id: [01a2d676-cb0a-7862-afb4-029eb225c9aa]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"21-22,15,23,17-19,24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-cb0a-7862-afb4-029eb225c9aa","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","x-codex-window-id":"01a2d676-cb0a-7862-afb4-029eb225c9aa:0","x-codex-installation-id":"[removed]","session_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","thread_id":"01a2d676-cb0a-7862-afb4-029eb225c9aa","root_turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","x-codex-turn-metadata":{"$piece":"25"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4542e02921fc4915a181b93d59a23905\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_1b3c8273eff94bbda7a57a827eeaacde\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_1b3c8273eff94bbda7a57a827eeaacde\",\"delta\":\"Designed.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_1b3c8273eff94bbda7a57a827eeaacde\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Designed.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4542e02921fc4915a181b93d59a23905\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":13161,\"output_tokens\":5,\"total_tokens\":13166,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":13155}}}}\n\n"
    chunks: [139, 204, 148, 243, 304]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 13161, cachedInputTokens: 0, cacheWriteTokens: 13155, outputTokens: 5}
    pieces: {21: '{"type":"additional_tools","id":"at_01a2d676-cde7-7b13-8cb0-f0654084df3a","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 22: '{"type":"message","id":"msg_01a2d676-cde7-7b13-8cb0-f07a75254865","role":"developer","content":[{"type":"input_text","text":"[[text#27:8318+108]].request_user_input_async[[text#28:12831+122]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894439.9117174,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 23: '{"type":"message","id":"msg_01a2d676-cde7-7b13-8cb0-f09010c40edf","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-cce8-7e50-b0eb-4850c1676438","create_time":1798894439.9117193,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 24: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-cb0a-7862-afb4-029eb225c9aa\",\"thread_id\":\"01a2d676-cb0a-7862-afb4-029eb225c9aa\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-cce8-7e50-b0eb-4850c1676438\",\"window_id\":\"01a2d676-cb0a-7862-afb4-029eb225c9aa:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-cb0b-7be3-87c1-036a4443ae04\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-cce8-7e50-b0eb-4850c1676438\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894439675,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: DELETE
    uri: http://state.test/01a2d676-d67b-7390-ac73-ca9ae834e0df
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 3}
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
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 10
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
      x-codex-window-id: ['01a2d676-d67b-7390-ac73-ca9ae834e0df:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","thread_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","agent_name":"[[text#41:5]]","turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","window_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df:0","window_number":0,"context_window_id":"01a2d676-d67d-7323-b6e3-12c1001bdd2b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894444193,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-d67b-7390-ac73-ca9ae834e0df]
      session-id: [01a2d676-d67b-7390-ac73-ca9ae834e0df]
      thread-id: [01a2d676-d67b-7390-ac73-ca9ae834e0df]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"26-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-d67b-7390-ac73-ca9ae834e0df","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d676-d67b-7390-ac73-ca9ae834e0df:0","x-codex-turn-metadata":{"$piece":"33"},"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","thread_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","session_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","root_turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d676-d67b-7390-ac73-ca9ae834e0df
        action: start
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 14012, cached: true, forAnHour: false}
    pieces: {26: '{"type":"additional_tools","id":"at_01a2d676-deba-7f11-9ac0-aad60a938c90","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 27: '{"type":"message","id":"msg_01a2d676-deba-7f11-9ac0-aaec3bfa92b5","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.2182357,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 28: '{"type":"message","id":"msg_01a2d676-deba-7f11-9ac0-aaf6654865d6","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.2182367,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 29: '{"type":"message","id":"msg_01a2d676-deba-7f11-9ac0-ab04e70843de","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.2182376,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 30: '{"type":"message","id":"msg_01a2d676-deba-7f11-9ac0-ab1e22ffa8ce","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.2182384,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 31: '{"type":"message","id":"msg_01a2d676-deba-7f11-9ac0-ab21e47bfb3e","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.218239,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 32: '{"type":"message","id":"msg_01a2d676-dedb-7222-9b5f-a1fca594322a","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.2510452,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-d67b-7390-ac73-ca9ae834e0df\",\"thread_id\":\"01a2d676-d67b-7390-ac73-ca9ae834e0df\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-de9e-7a71-b46b-e4ac7a9636f6\",\"window_id\":\"01a2d676-d67b-7390-ac73-ca9ae834e0df:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-d67d-7323-b6e3-12c1001bdd2b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-de9e-7a71-b46b-e4ac7a9636f6\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894444193,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-d67b-7390-ac73-ca9ae834e0df:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","thread_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","agent_name":"[[text#41:5]]","turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","window_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df:0","window_number":0,"context_window_id":"01a2d676-d67d-7323-b6e3-12c1001bdd2b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894444193,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-d67b-7390-ac73-ca9ae834e0df]
      session-id: [01a2d676-d67b-7390-ac73-ca9ae834e0df]
      thread-id: [01a2d676-d67b-7390-ac73-ca9ae834e0df]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"34-35,28,36,30-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-d67b-7390-ac73-ca9ae834e0df","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d676-d67b-7390-ac73-ca9ae834e0df:0","x-codex-turn-metadata":{"$piece":"37"},"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","thread_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","session_id":"01a2d676-d67b-7390-ac73-ca9ae834e0df","root_turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_c766d99470164ffabd61a067dea41475\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9668086cebf5454a959f1909c33b0cdd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9668086cebf5454a959f1909c33b0cdd\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9668086cebf5454a959f1909c33b0cdd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_c766d99470164ffabd61a067dea41475\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12303,\"output_tokens\":5,\"total_tokens\":12308,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12303}}}}\n\n"
    chunks: [138, 204, 154, 249, 303]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 12303, cachedInputTokens: 0, cacheWriteTokens: 12303, outputTokens: 5}
    pieces: {34: '{"type":"additional_tools","id":"at_01a2d676-deba-7f11-9ac0-aad60a938c90","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 35: '{"type":"message","id":"msg_01a2d676-deba-7f11-9ac0-aaec3bfa92b5","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.2182357,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 36: '{"type":"message","id":"msg_01a2d676-deba-7f11-9ac0-ab04e70843de","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-de9e-7a71-b46b-e4ac7a9636f6","create_time":1798894444.2182376,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 37: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-d67b-7390-ac73-ca9ae834e0df\",\"thread_id\":\"01a2d676-d67b-7390-ac73-ca9ae834e0df\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-de9e-7a71-b46b-e4ac7a9636f6\",\"window_id\":\"01a2d676-d67b-7390-ac73-ca9ae834e0df:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-d67d-7323-b6e3-12c1001bdd2b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-de9e-7a71-b46b-e4ac7a9636f6\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894444193,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-df6d-7fb1-b042-e832879b0e16:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","thread_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","agent_name":"[[text#41:5]]","turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","window_id":"01a2d676-df6d-7fb1-b042-e832879b0e16:0","window_number":0,"context_window_id":"01a2d676-df70-7042-b4b7-2fee51974bc0","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894444450,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-df6d-7fb1-b042-e832879b0e16]
      session-id: [01a2d676-df6d-7fb1-b042-e832879b0e16]
      thread-id: [01a2d676-df6d-7fb1-b042-e832879b0e16]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"38-44"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-df6d-7fb1-b042-e832879b0e16","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","x-codex-window-id":"01a2d676-df6d-7fb1-b042-e832879b0e16:0","thread_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","x-codex-installation-id":"[removed]","turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","x-codex-turn-metadata":{"$piece":"45"},"root_turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: side
        evidence: thread_title
        action: borrow_or_fast
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {38: '{"type":"additional_tools","id":"at_01a2d676-dfdc-7420-ad13-267c3dfd1dfe","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 39: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-2685591808db","role":"developer","content":[{"type":"input_text","text":"[[text#5:10970+124]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#7:7104+66]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.508038,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 40: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-2696bebb977c","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.5080392,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 41: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-26ab029d6a54","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#11:861]]\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.50804,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 42: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-26bc16c99567","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.5080407,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 43: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-26cae243eebc","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.5080414,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 44: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-26eb7d1d72cc","role":"user","content":[{"type":"input_text","text":"[[text#81:466]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.5082483,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 45: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-df6d-7fb1-b042-e832879b0e16\",\"thread_id\":\"01a2d676-df6d-7fb1-b042-e832879b0e16\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-df9c-70f2-82ea-0bc9311a40ef\",\"window_id\":\"01a2d676-df6d-7fb1-b042-e832879b0e16:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-df70-7042-b4b7-2fee51974bc0\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-df9c-70f2-82ea-0bc9311a40ef\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894444450,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d676-df6d-7fb1-b042-e832879b0e16:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","thread_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","agent_name":"[[text#41:5]]","turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","window_id":"01a2d676-df6d-7fb1-b042-e832879b0e16:0","window_number":0,"context_window_id":"01a2d676-df70-7042-b4b7-2fee51974bc0","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894444450,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d676-df6d-7fb1-b042-e832879b0e16]
      session-id: [01a2d676-df6d-7fb1-b042-e832879b0e16]
      thread-id: [01a2d676-df6d-7fb1-b042-e832879b0e16]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"46-47,40,48,42-44"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d676-df6d-7fb1-b042-e832879b0e16","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","x-codex-window-id":"01a2d676-df6d-7fb1-b042-e832879b0e16:0","thread_id":"01a2d676-df6d-7fb1-b042-e832879b0e16","x-codex-installation-id":"[removed]","turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","x-codex-turn-metadata":{"$piece":"49"},"root_turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_5e9e197efdba400293af1ae1e646c8fd\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_33faa8b5b5f04e7e92b79a576041f4c5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_33faa8b5b5f04e7e92b79a576041f4c5\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_33faa8b5b5f04e7e92b79a576041f4c5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_5e9e197efdba400293af1ae1e646c8fd\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8471,\"output_tokens\":5,\"total_tokens\":8476,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8471}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 8471, cachedInputTokens: 0, cacheWriteTokens: 8471, outputTokens: 5}
    pieces: {46: '{"type":"additional_tools","id":"at_01a2d676-dfdc-7420-ad13-267c3dfd1dfe","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 47: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-2685591808db","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.508038,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 48: '{"type":"message","id":"msg_01a2d676-dfdc-7420-ad13-26ab029d6a54","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d676-df9c-70f2-82ea-0bc9311a40ef","create_time":1798894444.50804,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 49: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d676-df6d-7fb1-b042-e832879b0e16\",\"thread_id\":\"01a2d676-df6d-7fb1-b042-e832879b0e16\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d676-df9c-70f2-82ea-0bc9311a40ef\",\"window_id\":\"01a2d676-df6d-7fb1-b042-e832879b0e16:0\",\"window_number\":0,\"context_window_id\":\"01a2d676-df70-7042-b4b7-2fee51974bc0\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d676-df9c-70f2-82ea-0bc9311a40ef\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894444450,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
