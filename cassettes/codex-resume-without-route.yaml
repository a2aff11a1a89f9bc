begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:47:37Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A thread whose saved route has been deleted is refused, and nothing is guessed.
  expect:
    routes:
    - first gpt-6-sol / medium
    - 'refused: no_route'
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-sol","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#27:18747+208]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:18747+208]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef5-9146-7231-a282-1845c942239d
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
    body: '{"model":"jev-latest","state":{"task":"Add a flag."},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1045, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Add a flag.
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 1138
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
      verdict: {tier: standard, reason: initial}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-9146-7231-a282-1845c942239d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-9146-7231-a282-1845c942239d","thread_id":"01a2aef5-9146-7231-a282-1845c942239d","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","window_id":"01a2aef5-9146-7231-a282-1845c942239d:0","window_number":0,"context_window_id":"01a2aef5-9147-74c0-bf50-01e944874ef8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231658911,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-9146-7231-a282-1845c942239d]
      session-id: [01a2aef5-9146-7231-a282-1845c942239d]
      thread-id: [01a2aef5-9146-7231-a282-1845c942239d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-9146-7231-a282-1845c942239d","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"8"},"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","session_id":"01a2aef5-9146-7231-a282-1845c942239d","thread_id":"01a2aef5-9146-7231-a282-1845c942239d","x-codex-window-id":"01a2aef5-9146-7231-a282-1845c942239d:0","root_turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef5-9146-7231-a282-1845c942239d
        action: start
        model: gpt-6-sol
        effort: medium
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef5-9257-7d92-93a9-6ac98819be1b","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef5-9257-7d92-93a9-6ad4bb8ce78f","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","create_time":1798231659.0959113,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef5-9257-7d92-93a9-6ae091d8ec34","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","create_time":1798231659.0959132,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef5-9257-7d92-93a9-6af4f1e2a614","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","create_time":1798231659.0959146,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef5-9257-7d92-93a9-6b0526ffda09","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","create_time":1798231659.0959158,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef5-9257-7d92-93a9-6b175a0ac1b1","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","create_time":1798231659.095917,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef5-928e-70f2-83ef-6bc76fe81894","role":"user","content":[{"type":"input_text","text":"Add a flag."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","create_time":1798231659.1500926,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-9146-7231-a282-1845c942239d\",\"thread_id\":\"01a2aef5-9146-7231-a282-1845c942239d\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-9194-7a03-b0ce-1a1f569a4278\",\"window_id\":\"01a2aef5-9146-7231-a282-1845c942239d:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-9147-74c0-bf50-01e944874ef8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-9194-7a03-b0ce-1a1f569a4278\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231658911,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-9146-7231-a282-1845c942239d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-9146-7231-a282-1845c942239d","thread_id":"01a2aef5-9146-7231-a282-1845c942239d","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","window_id":"01a2aef5-9146-7231-a282-1845c942239d:0","window_number":0,"context_window_id":"01a2aef5-9147-74c0-bf50-01e944874ef8","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231658911,"analytics_enabled":false,"model":"gpt-6-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-9146-7231-a282-1845c942239d]
      session-id: [01a2aef5-9146-7231-a282-1845c942239d]
      thread-id: [01a2aef5-9146-7231-a282-1845c942239d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-sol","stream":true,"input":[{"$piece":"1,9,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-9146-7231-a282-1845c942239d","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"10"},"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","session_id":"01a2aef5-9146-7231-a282-1845c942239d","thread_id":"01a2aef5-9146-7231-a282-1845c942239d","x-codex-window-id":"01a2aef5-9146-7231-a282-1845c942239d:0","root_turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_51eb9268809f45b4b36eb0a5e20c49d7\",\"model\":\"gpt-6-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b62e299ca17b427b9ba2fafc75cef838\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b62e299ca17b427b9ba2fafc75cef838\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b62e299ca17b427b9ba2fafc75cef838\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_51eb9268809f45b4b36eb0a5e20c49d7\",\"model\":\"gpt-6-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [137, 204, 154, 249, 296]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aef5-9257-7d92-93a9-6ad4bb8ce78f","role":"developer","content":[{"type":"input_text","text":"[[text#27:18747+208]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","create_time":1798231659.0959113,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-9146-7231-a282-1845c942239d\",\"thread_id\":\"01a2aef5-9146-7231-a282-1845c942239d\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-9194-7a03-b0ce-1a1f569a4278\",\"window_id\":\"01a2aef5-9146-7231-a282-1845c942239d:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-9147-74c0-bf50-01e944874ef8\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef5-9194-7a03-b0ce-1a1f569a4278\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231658911,\"analytics_enabled\":false,\"model\":\"gpt-6-sol\",\"reasoning_effort\":\"medium\"}"'}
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
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-sol","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#27:18747+208]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:18747+208]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef5-9146-7231-a282-1845c942239d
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
      x-codex-window-id: ['01a2aef5-9146-7231-a282-1845c942239d:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-9146-7231-a282-1845c942239d","thread_id":"01a2aef5-9146-7231-a282-1845c942239d","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-ae1a-7c91-9e54-d2238af01bc6","window_id":"01a2aef5-9146-7231-a282-1845c942239d:0","window_number":0,"context_window_id":"01a2aef5-9147-74c0-bf50-01e944874ef8","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2aef5-ae1a-7c91-9e54-d2238af01bc6","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231666253,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-9146-7231-a282-1845c942239d]
      session-id: [01a2aef5-9146-7231-a282-1845c942239d]
      thread-id: [01a2aef5-9146-7231-a282-1845c942239d]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-12"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-9146-7231-a282-1845c942239d","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2aef5-9146-7231-a282-1845c942239d","thread_id":"01a2aef5-9146-7231-a282-1845c942239d","x-codex-window-id":"01a2aef5-9146-7231-a282-1845c942239d:0","root_turn_id":"01a2aef5-ae1a-7c91-9e54-d2238af01bc6","x-codex-turn-metadata":{"$piece":"13"},"turn_id":"01a2aef5-ae1a-7c91-9e54-d2238af01bc6"}}'
  response:
    status: {code: 400, message: Bad Request}
    headers: {}
    body: {string: '[[text#67:263]]'}
    notes:
      id: 1
      outcome: {kind: follow-up, evidence: new prompt after history, conversation: 01a2aef5-9146-7231-a282-1845c942239d, error: no_route}
    pieces: {11: '{"type":"message","id":"msg_b62e299ca17b427b9ba2fafc75cef838","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-9194-7a03-b0ce-1a1f569a4278","content_item_kinds":["unknown"]}}', 12: '{"type":"message","id":"msg_01a2aef5-ae9d-71f2-a915-1acc4fc2d20f","role":"user","content":[{"type":"input_text","text":"Go on."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-ae1a-7c91-9e54-d2238af01bc6","create_time":1798231666.3334286,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 13: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-9146-7231-a282-1845c942239d\",\"thread_id\":\"01a2aef5-9146-7231-a282-1845c942239d\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-ae1a-7c91-9e54-d2238af01bc6\",\"window_id\":\"01a2aef5-9146-7231-a282-1845c942239d:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-9147-74c0-bf50-01e944874ef8\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2aef5-ae1a-7c91-9e54-d2238af01bc6\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231666253,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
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
