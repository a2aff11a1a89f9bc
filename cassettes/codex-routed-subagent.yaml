begin: cassette
version: 1
metadata:
  format: 2
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2026-12-30T03:58:42Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A subagent is routed on its own task.
  expect:
    routes:
    - first gpt-6.2-sol / max
    - continuation gpt-6.2-sol / max
    - continuation gpt-6.2-sol / max
    also:
    - subagent gpt-6-luna / high
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://session.test/plain
    headers: {}
    body: '{"model":"gpt-6.3-astra","effort":"low","max_effort":null,"forbidden":[],"service_tier":null,"renames":{},"model_caps":{},"locked_effort":null,"denied":[]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2c519-ac67-70b0-8922-a3bfbca9c4f2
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
    body: '{"model":"jev-latest","state":{"task":{"$piece":"1"}},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1106, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: 'Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3 @tool collaboration.spawn_agent {"task_name": "a", "message": "Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"} @tool collaboration.wait_agent {}'
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 99
    pieces: {1: '"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3 @tool collaboration.spawn_agent {\"task_name\": \"a\", \"message\": \"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3\"} @tool collaboration.wait_agent {}"'}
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
      x-codex-window-id: ['01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","agent_name":"[[text#34:5]]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","window_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603123876,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-window-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-installation-id":"[removed]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-turn-metadata":{"$piece":"9"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2c519-ac67-70b0-8922-a3bfbca9c4f2
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {2: '{"type":"additional_tools","id":"at_01a2c519-acf6-7dc0-81e4-345898dab1dd","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 3: '{"type":"message","id":"msg_01a2c519-acf6-7dc0-81e4-3468ed22dea5","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603123.9588394,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2c519-acf6-7dc0-81e4-34748305cbc2","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603123.9588408,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 5: '{"type":"message","id":"msg_01a2c519-acf6-7dc0-81e4-3484084c071d","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603123.958842,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2c519-acf6-7dc0-81e4-34923e45b2d4","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603123.9588432,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 7: '{"type":"message","id":"msg_01a2c519-acf6-7dc0-81e4-34ae7a8fdd8b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603123.9588444,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 8: '{"type":"message","id":"msg_01a2c519-ad15-7a22-8074-0633b748cfcb","role":"user","content":[{"type":"input_text","text":{"$piece":"1"}}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603123.9897056,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"thread_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"window_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0\",\"window_number\":0,\"context_window_id\":\"01a2c519-ac68-7e41-9e5a-420a1b52efd5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603123876,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","agent_name":"[[text#34:5]]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","window_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603123876,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"2-8,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-window-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-installation-id":"[removed]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_ade27cf28a5d401c9b859caa1c1ec4e3\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_41b7437776cb463f88c228e745abbd5c\",\"name\":\"spawn_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#69:117]]\",\"call_id\":\"call_862a3312a5a044fba950c4d18cedc544\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_ade27cf28a5d401c9b859caa1c1ec4e3\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 281, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {10: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"thread_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"window_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0\",\"window_number\":0,\"context_window_id\":\"01a2c519-ac68-7e41-9e5a-420a1b52efd5\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603123876,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","agent_name":"[[text#34:5]]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","window_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603123876,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-turn-metadata":{"$piece":"9"},"thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-window-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2c519-ac67-70b0-8922-a3bfbca9c4f2
        action: keep
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {12: '{"type":"function_call","id":"fc_41b7437776cb463f88c228e745abbd5c","name":"spawn_agent","namespace":"collaboration","arguments":"[[json#69:117]]","call_id":"call_862a3312a5a044fba950c4d18cedc544","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58"}}', 13: '{"type":"function_call_output","id":"fco_01a2c519-ae88-71f2-b26a-190804d3ce1c","call_id":"call_862a3312a5a044fba950c4d18cedc544","output":"[[text#70:23]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603124.3606613}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","agent_name":"[[text#34:5]]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","window_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603123876,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"2-8,10,12-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-turn-metadata":{"$piece":"11"},"thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-window-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_397e93d0e9e847208b290fcb67331797\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"function_call\",\"id\":\"fc_580d1bea191c4af6870a80753820e48c\",\"name\":\"wait_agent\",\"namespace\":\"collaboration\",\"arguments\":\"[[json#71:2]]\",\"call_id\":\"call_1ccf2cc44a5d4802a145e22ccc2d9913\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_397e93d0e9e847208b290fcb67331797\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 278, 298]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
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
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 2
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
        reason: delegated
        adjustments: [effort-default]
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c519-ae61-74d3-939c-ff20c7b740a6:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ae61-74d3-939c-ff20c7b740a6","agent_name":"[[text#72:7]]","turn_id":"01a2c519-ae7e-7702-8dfd-46905f117c22","window_id":"01a2c519-ae61-74d3-939c-ff20c7b740a6:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","parent_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603124353,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-codex-parent-thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ae61-74d3-939c-ff20c7b740a6]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ae61-74d3-939c-ff20c7b740a6]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8,12,14-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c519-ae61-74d3-939c-ff20c7b740a6:0","parent_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-openai-subagent":"collab_spawn","x-codex-installation-id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-parent-thread-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ae61-74d3-939c-ff20c7b740a6","turn_id":"01a2c519-ae7e-7702-8dfd-46905f117c22","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-turn-metadata":{"$piece":"20"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: subagent
        evidence: parent thread
        conversation: 01a2c519-ac67-70b0-8922-a3bfbca9c4f2
        action: delegate
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {14: '{"type":"function_call_output","id":"fco_03ae8f28-87ba-5837-b8e0-e2d917da965e","call_id":"call_862a3312a5a044fba950c4d18cedc544","output":"aborted"}', 15: '{"type":"message","id":"msg_01a2c519-ae67-7a93-8213-e888fd128ddf","role":"developer","content":[{"type":"input_text","text":"[[text#73:365]]"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.usage_hint"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2c519-ae67-7a93-8213-e89a8d2c0ffd","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#18:1153]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 17: '{"type":"message","id":"msg_01a2c519-ae9c-7d91-814e-e58258ccd55a","role":"developer","content":[{"type":"input_text","text":"[[text#74:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ae7e-7702-8dfd-46905f117c22","create_time":1798603124.3809056,"content_item_kinds":["tools.removed_definition"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2c519-ae9c-7d91-814e-e5981b140454","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ae7e-7702-8dfd-46905f117c22","create_time":1798603124.3809137,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 19: '{"type":"agent_message","id":"amsg_01a2c519-aebe-7483-b319-068a38dd3bf9","author":"[[text#34:5]]","recipient":"[[text#72:7]]","content":[{"type":"input_text","text":"[[text#75:64]]\n"},{"type":"encrypted_content","encrypted_content":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ae7e-7702-8dfd-46905f117c22","create_time":1798603124.4144897,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}},{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"thread_id\":\"01a2c519-ae61-74d3-939c-ff20c7b740a6\",\"agent_name\":\"[[text#72:7]]\",\"turn_id\":\"01a2c519-ae7e-7702-8dfd-46905f117c22\",\"window_id\":\"01a2c519-ae61-74d3-939c-ff20c7b740a6:0\",\"window_number\":0,\"context_window_id\":\"01a2c519-ac68-7e41-9e5a-420a1b52efd5\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"parent_turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"root_turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603124353,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c519-ae61-74d3-939c-ff20c7b740a6:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ae61-74d3-939c-ff20c7b740a6","agent_name":"[[text#72:7]]","turn_id":"01a2c519-ae7e-7702-8dfd-46905f117c22","window_id":"01a2c519-ae61-74d3-939c-ff20c7b740a6:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"warm_fork","parent_thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","parent_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","subagent_kind":"thread_spawn","thread_source":"subagent","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603124353,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-codex-parent-thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      x-openai-subagent: [collab_spawn]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ae61-74d3-939c-ff20c7b740a6]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ae61-74d3-939c-ff20c7b740a6]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"21-22,4-8,12,14-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2c519-ae61-74d3-939c-ff20c7b740a6:0","parent_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-openai-subagent":"collab_spawn","x-codex-installation-id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-parent-thread-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ae61-74d3-939c-ff20c7b740a6","turn_id":"01a2c519-ae7e-7702-8dfd-46905f117c22","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-turn-metadata":{"$piece":"23"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_25c6b5a58a4f49e682203a827fbfa7b6\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_5999dea05ba04c34ba580c794f7dbdc5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_5999dea05ba04c34ba580c794f7dbdc5\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_5999dea05ba04c34ba580c794f7dbdc5\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_25c6b5a58a4f49e682203a827fbfa7b6\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {21: '{"type":"additional_tools","id":"at_01a2c519-acf6-7dc0-81e4-345898dab1dd","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 22: '{"type":"message","id":"msg_01a2c519-acf6-7dc0-81e4-3468ed22dea5","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603123.9588394,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"thread_id\":\"01a2c519-ae61-74d3-939c-ff20c7b740a6\",\"agent_name\":\"[[text#72:7]]\",\"turn_id\":\"01a2c519-ae7e-7702-8dfd-46905f117c22\",\"window_id\":\"01a2c519-ae61-74d3-939c-ff20c7b740a6:0\",\"window_number\":0,\"context_window_id\":\"01a2c519-ac68-7e41-9e5a-420a1b52efd5\",\"request_kind\":\"turn\",\"history_initialization\":\"warm_fork\",\"parent_thread_id\":\"01a2c519-ac67-70b0-8922-a3bfbca9c4f2\",\"parent_turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"root_turn_id\":\"01a2c519-ac9d-7f80-b132-9200c02b2b58\",\"subagent_kind\":\"thread_spawn\",\"thread_source\":\"subagent\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798603124353,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","agent_name":"[[text#34:5]]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","window_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603123876,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"2-8,12-13,24-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-window-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-turn-metadata":{"$piece":"9"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2c519-ac67-70b0-8922-a3bfbca9c4f2
        action: keep
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {24: '{"type":"function_call","id":"fc_580d1bea191c4af6870a80753820e48c","name":"wait_agent","namespace":"collaboration","arguments":"[[json#71:2]]","call_id":"call_1ccf2cc44a5d4802a145e22ccc2d9913","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58"}}', 25: '{"type":"function_call_output","id":"fco_01a2c519-af2b-7153-9776-c1a81ed97a78","call_id":"call_1ccf2cc44a5d4802a145e22ccc2d9913","output":"[[text#76:47]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603124.5238245}}', 26: '{"type":"agent_message","id":"amsg_01a2c519-af2a-7c81-98fb-8d8080f19866","author":"[[text#72:7]]","recipient":"[[text#34:5]]","content":[{"type":"input_text","text":"[[text#77:84]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","create_time":1798603124.5366921,"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","agent_name":"[[text#34:5]]","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","window_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","window_number":0,"context_window_id":"01a2c519-ac68-7e41-9e5a-420a1b52efd5","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798603123876,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      session-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      thread-id: [01a2c519-ac67-70b0-8922-a3bfbca9c4f2]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"2-8,10,12-13,24-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","x-codex-window-id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2:0","session_id":"01a2c519-ac67-70b0-8922-a3bfbca9c4f2","root_turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","turn_id":"01a2c519-ac9d-7f80-b132-9200c02b2b58","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_1605a602b26d41a28900961eaa97ba12\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_191f733b2a31486f8fa77dda893ea145\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_191f733b2a31486f8fa77dda893ea145\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_191f733b2a31486f8fa77dda893ea145\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_1605a602b26d41a28900961eaa97ba12\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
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
