begin: cassette
version: 1
metadata:
  format: 2
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2026-12-30T03:46:31Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Effort follows the work across launches, and a harder task steps the model up.
  expect:
    routes:
    - first gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / high
    - continuation gpt-6.2-sol / high
    - follow-up gpt-6.2-sol / high
    - follow-up gpt-6.3-astra / xhigh
    classifierCalls: 4
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2c50e-8984-7881-89aa-2d7b1ca79dbd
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
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1064, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 198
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
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602394106,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","root_turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","x-codex-turn-metadata":{"$piece":"8"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2c50e-8984-7881-89aa-2d7b1ca79dbd
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2c50e-8a94-7610-a2bb-adb14c1cde96","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2c50e-8a94-7610-a2bb-adc0d9c230fc","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.2608204,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2c50e-8a94-7610-a2bb-add24fc01154","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.2608223,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2c50e-8a94-7610-a2bb-adea54b0660d","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.2608235,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2c50e-8a94-7610-a2bb-adfb41c9ae48","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.2608244,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2c50e-8a94-7610-a2bb-ae00b48d1295","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.2608256,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2c50e-8aad-73c3-8c9a-2d6d09ba9a2f","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3 @think"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.285751,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-89f1-7c22-b815-40fefab3dada\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-89f1-7c22-b815-40fefab3dada\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602394106,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602394106,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","root_turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","x-codex-turn-metadata":{"$piece":"10"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_7979ae711f8b4275ba5e4037bcb1d0cb\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_44de1b19acfd498a8a5cf89735fc799d\",\"summary\":[],\"encrypted_content\":\"[[text#69:12]]\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_7cceb8c726584d4984b19dd047e52581\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_7cceb8c726584d4984b19dd047e52581\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_7cceb8c726584d4984b19dd047e52581\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_7979ae711f8b4275ba5e4037bcb1d0cb\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 198, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 10: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-89f1-7c22-b815-40fefab3dada\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2c50e-89f1-7c22-b815-40fefab3dada\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602394106,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    method: PUT
    uri: http://state.test/01a2c50e-8984-7881-89aa-2d7b1ca79dbd
    headers: {}
    body: '{"version":1,"tool":"codex","conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"manual":false,"lastDecision":{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-89f1-7c22-b815-40fefab3dada","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:34.676Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":198.2},"history":[{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-89f1-7c22-b815-40fefab3dada","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:34.676Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":198.2}],"routeDecision":{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-89f1-7c22-b815-40fefab3dada","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:34.676Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":198.2},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"7d05f","model":"gpt-6.2-sol","effort":"medium"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"That is wrong. @vague @kind:correction @think @shell true"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1160, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: That is wrong. @vague @kind:correction @think @shell true
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 228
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602396417,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","x-codex-turn-metadata":{"$piece":"14"},"x-codex-installation-id":"[removed]","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2c50e-8984-7881-89aa-2d7b1ca79dbd
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {11: '{"type":"reasoning","id":"rs_44de1b19acfd498a8a5cf89735fc799d","summary":[],"content":null,"encrypted_content":"[[text#69:12]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada"}}', 12: '{"type":"message","id":"msg_7cceb8c726584d4984b19dd047e52581","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","content_item_kinds":["unknown"]}}', 13: '{"type":"message","id":"msg_01a2c50e-9322-76d3-abd3-67d8788fd1e3","role":"user","content":[{"type":"input_text","text":"That is wrong. @vague @kind:correction @think @shell true"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","create_time":1798602396.450596,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 14: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-92e4-7e91-a57f-9aa3b321dd40\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2c50e-92e4-7e91-a57f-9aa3b321dd40\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602396417,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602396417,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,11-13,15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","x-codex-turn-metadata":{"$piece":"16"},"x-codex-installation-id":"[removed]","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_92b2381a7512467a8b6da9ed2641653c\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_84d70bb0fa1a416795a46068e455e603\",\"summary\":[],\"encrypted_content\":\"[[text#69:12]]\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_17d543d68de44d72aa22598cb7b3a564\",\"name\":\"exec\",\"input\":\"[[json#70:51]]\",\"call_id\":\"call_ed7d2448abc34513b6c73a90dbedfe0b\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_92b2381a7512467a8b6da9ed2641653c\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 198, 245, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {15: '{"type":"configuration_update","reasoning":{"effort":"high"}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-92e4-7e91-a57f-9aa3b321dd40\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2c50e-92e4-7e91-a57f-9aa3b321dd40\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602396417,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602396417,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13,17-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","x-codex-installation-id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-turn-metadata":{"$piece":"14"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2c50e-8984-7881-89aa-2d7b1ca79dbd
        action: keep
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {17: '{"type":"reasoning","id":"rs_84d70bb0fa1a416795a46068e455e603","summary":[],"content":null,"encrypted_content":"[[text#69:12]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40"}}', 18: '{"type":"custom_tool_call","id":"ctc_17d543d68de44d72aa22598cb7b3a564","call_id":"call_ed7d2448abc34513b6c73a90dbedfe0b","name":"exec","input":"[[json#70:51]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40"}}', 19: '{"type":"custom_tool_call_output","id":"ctco_01a2c50e-9b6d-7e30-88d8-d645620b6d83","call_id":"call_ed7d2448abc34513b6c73a90dbedfe0b","output":[{"type":"input_text","text":"[[text#71:46]]\n"},{"type":"input_text","text":"[[text#72:104]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","create_time":1798602398.5739114}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602396417,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,11-13,15,17-19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","x-codex-installation-id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","root_turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-turn-metadata":{"$piece":"16"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_3d2719e2adc2426c92b20983d5d7df39\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"reasoning\",\"id\":\"rs_6dbe706f9a064fa2a70d927ca83348d0\",\"summary\":[],\"encrypted_content\":\"[[text#69:12]]\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_15d0162c79d140f082af52e25cdc2947\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_15d0162c79d140f082af52e25cdc2947\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_15d0162c79d140f082af52e25cdc2947\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_3d2719e2adc2426c92b20983d5d7df39\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 198, 204, 154, 249, 298]
    notes:
      id: 2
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
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    method: PUT
    uri: http://state.test/01a2c50e-8984-7881-89aa-2d7b1ca79dbd
    headers: {}
    body: '{"version":1,"tool":"codex","conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"manual":false,"lastDecision":{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:37.613Z","turnDetection":"native","origin":"correction","classifierMs":228.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"history":[{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-89f1-7c22-b815-40fefab3dada","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:34.676Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":198.2},{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:37.613Z","turnDetection":"native","origin":"correction","classifierMs":228.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}}],"routeDecision":{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:37.613Z","turnDetection":"native","origin":"correction","classifierMs":228.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"7d05f","model":"gpt-6.2-sol","effort":"medium"},{"index":9,"digest":"b3a18","model":"gpt-6.2-sol","effort":"high","restates":true}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Yes. @vague @kind:continue"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1152, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "continue", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.97, "correction": 0.02}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 75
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
      verdict: {tier: standard, reason: pinned}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602399863,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13,17-22"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","x-codex-installation-id":"[removed]","root_turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","x-codex-turn-metadata":{"$piece":"23"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2c50e-8984-7881-89aa-2d7b1ca79dbd
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {20: '{"type":"reasoning","id":"rs_6dbe706f9a064fa2a70d927ca83348d0","summary":[],"content":null,"encrypted_content":"[[text#69:12]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40"}}', 21: '{"type":"message","id":"msg_15d0162c79d140f082af52e25cdc2947","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","content_item_kinds":["unknown"]}}', 22: '{"type":"message","id":"msg_01a2c50e-a092-7b92-ae39-573ffb4fe782","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","create_time":1798602399.8901155,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 23: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-a066-7000-a108-6e848e7a488a\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2c50e-a066-7000-a108-6e848e7a488a\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602399863,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602399863,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,11-13,15,17-22,15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","x-codex-installation-id":"[removed]","root_turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_52ba896a38084f2c841365f357cf0e9d\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f93bcfd5dbde402ca48fe79eead57a9c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f93bcfd5dbde402ca48fe79eead57a9c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f93bcfd5dbde402ca48fe79eead57a9c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_52ba896a38084f2c841365f357cf0e9d\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-a066-7000-a108-6e848e7a488a\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2c50e-a066-7000-a108-6e848e7a488a\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602399863,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":0.5,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    method: PUT
    uri: http://state.test/01a2c50e-8984-7881-89aa-2d7b1ca79dbd
    headers: {}
    body: '{"version":1,"tool":"codex","conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"manual":false,"lastDecision":{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-a066-7000-a108-6e848e7a488a","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2026-12-30T03:46:40.601Z","turnDetection":"native","classifierMs":75.4},"history":[{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-89f1-7c22-b815-40fefab3dada","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2026-12-30T03:46:34.676Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":198.2},{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:37.613Z","turnDetection":"native","origin":"correction","classifierMs":228.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-a066-7000-a108-6e848e7a488a","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"pinned","policyId":"default-v0.3","at":"2026-12-30T03:46:40.601Z","turnDetection":"native","classifierMs":75.4}],"routeDecision":{"conversationId":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","turnId":"01a2c50e-92e4-7e91-a57f-9aa3b321dd40","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"high"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"correction"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2026-12-30T03:46:37.613Z","turnDetection":"native","origin":"correction","classifierMs":228.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"7d05f","model":"gpt-6.2-sol","effort":"medium"},{"index":9,"digest":"b3a18","model":"gpt-6.2-sol","effort":"high","restates":true},{"index":15,"digest":"4e14b","model":"gpt-6.2-sol","effort":"high","restates":true}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1166, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 133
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
      verdict: {tier: demanding, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602402056,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,11-13,17-22,25-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-turn-metadata":{"$piece":"27"},"thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2c50e-8984-7881-89aa-2d7b1ca79dbd
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
    pieces: {25: '{"type":"message","id":"msg_f93bcfd5dbde402ca48fe79eead57a9c","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a066-7000-a108-6e848e7a488a","content_item_kinds":["unknown"]}}', 26: '{"type":"message","id":"msg_01a2c50e-a927-7ef1-a585-31fa63037bdc","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","create_time":1798602402.087335,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-a8f2-7f03-9db9-dcf685929ac5\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2c50e-a8f2-7f03-9db9-dcf685929ac5\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602402056,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","agent_name":"[[text#34:5]]","turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","window_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","window_number":0,"context_window_id":"01a2c50e-898c-75f0-9af5-b32a1ab36778","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798602402056,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      session-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      thread-id: [01a2c50e-8984-7881-89aa-2d7b1ca79dbd]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"1,28,3,29,5-7,9,11-13,15,17-22,15,25-26,30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","session_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-turn-metadata":{"$piece":"31"},"thread_id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd","x-codex-window-id":"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0","turn_id":"01a2c50e-a8f2-7f03-9db9-dcf685929ac5","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a2c99822b6a047a9975e267cbe34e889\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4dbd8e25403c4e53858e75d3982167e3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4dbd8e25403c4e53858e75d3982167e3\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4dbd8e25403c4e53858e75d3982167e3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a2c99822b6a047a9975e267cbe34e889\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {28: '{"type":"message","id":"msg_01a2c50e-8a94-7610-a2bb-adc0d9c230fc","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.2608204,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 29: '{"type":"message","id":"msg_01a2c50e-8a94-7610-a2bb-adea54b0660d","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#8:861]]\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2c50e-89f1-7c22-b815-40fefab3dada","create_time":1798602394.2608235,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 30: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"thread_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2c50e-a8f2-7f03-9db9-dcf685929ac5\",\"window_id\":\"01a2c50e-8984-7881-89aa-2d7b1ca79dbd:0\",\"window_number\":0,\"context_window_id\":\"01a2c50e-898c-75f0-9af5-b32a1ab36778\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2c50e-a8f2-7f03-9db9-dcf685929ac5\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798602402056,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\"}"'}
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
