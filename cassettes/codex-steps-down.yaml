begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:27:35Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: After /compact a routine task steps down for one turn. After a night, a standard one steps down for good.
  expect:
    routes:
    - first gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / medium
    classifierCalls: 5
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885657388},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2d5f0-cf30-7332-948b-235e5c06d6f0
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
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 86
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
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","window_number":0,"context_window_id":"01a2d5f0-cf33-7062-bf69-bbdf733a6e25","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885658585,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","x-codex-turn-metadata":{"$piece":"8"},"thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","root_turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c"}}'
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
        conversation: 01a2d5f0-cf30-7332-948b-235e5c06d6f0
        action: start
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f0-d00f-7cd1-94b2-23255daf49a0","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f0-d00f-7cd1-94b2-233d5f11971b","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","create_time":1798885658.63934,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f0-d00f-7cd1-94b2-234d0b0157ea","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","create_time":1798885658.6393445,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d5f0-d00f-7cd1-94b2-235ff91d6a5b","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","create_time":1798885658.6393456,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f0-d00f-7cd1-94b2-23658c1d9162","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","create_time":1798885658.6393466,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f0-d00f-7cd1-94b2-23784227fa30","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","create_time":1798885658.6393476,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f0-d01b-7a92-bf9f-1859e8c19361","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","create_time":1798885658.6511774,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-cf33-7062-bf69-bbdf733a6e25\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885658585,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-d080-7bd3-bae0-571123908e33:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","thread_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","window_id":"01a2d5f0-d080-7bd3-bae0-571123908e33:0","window_number":0,"context_window_id":"01a2d5f0-d082-7b81-a059-dd8ba6233c00","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885658784,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-d080-7bd3-bae0-571123908e33]
      session-id: [01a2d5f0-d080-7bd3-bae0-571123908e33]
      thread-id: [01a2d5f0-d080-7bd3-bae0-571123908e33]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"9-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-d080-7bd3-bae0-571123908e33","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-d080-7bd3-bae0-571123908e33:0","thread_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","x-codex-turn-metadata":{"$piece":"16"},"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","root_turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce"}}'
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
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f0-d0a9-79b0-9ffd-d538b42c0d4f","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f0-d0a9-79b0-9ffd-d54d77c71b0a","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","create_time":1798885658.7935348,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2d5f0-d0a9-79b0-9ffd-d55ef5c60dc0","role":"developer","content":[{"type":"input_text","text":"[[text#71:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","create_time":1798885658.793536,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2d5f0-d0a9-79b0-9ffd-d561f0ce3b6e","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","create_time":1798885658.7935367,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 13: '{"type":"message","id":"msg_01a2d5f0-d0a9-79b0-9ffd-d5788ef4753f","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","create_time":1798885658.7935376,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2d5f0-d0a9-79b0-9ffd-d5839703978c","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#72:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","create_time":1798885658.7935383,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2d5f0-d0a9-79b0-9ffd-d5a559d874b9","role":"user","content":[{"type":"input_text","text":"[[text#73:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","create_time":1798885658.7939048,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-d080-7bd3-bae0-571123908e33\",\"thread_id\":\"01a2d5f0-d080-7bd3-bae0-571123908e33\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-d09f-79a3-80ca-0394d51f52ce\",\"window_id\":\"01a2d5f0-d080-7bd3-bae0-571123908e33:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-d082-7b81-a059-dd8ba6233c00\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-d09f-79a3-80ca-0394d51f52ce\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885658784,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","window_number":0,"context_window_id":"01a2d5f0-cf33-7062-bf69-bbdf733a6e25","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885658585,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","x-codex-turn-metadata":{"$piece":"18"},"thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","root_turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9fe6f7f960f8469183efe5d9d8b4f72b\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f360c501e8af483f8be5a7063e634798\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f360c501e8af483f8be5a7063e634798\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f360c501e8af483f8be5a7063e634798\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9fe6f7f960f8469183efe5d9d8b4f72b\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {17: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 18: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-cf33-7062-bf69-bbdf733a6e25\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885658585,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-d080-7bd3-bae0-571123908e33:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","thread_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","window_id":"01a2d5f0-d080-7bd3-bae0-571123908e33:0","window_number":0,"context_window_id":"01a2d5f0-d082-7b81-a059-dd8ba6233c00","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885658784,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-d080-7bd3-bae0-571123908e33]
      session-id: [01a2d5f0-d080-7bd3-bae0-571123908e33]
      thread-id: [01a2d5f0-d080-7bd3-bae0-571123908e33]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"19-20,11-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-d080-7bd3-bae0-571123908e33","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"session_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-d080-7bd3-bae0-571123908e33:0","thread_id":"01a2d5f0-d080-7bd3-bae0-571123908e33","x-codex-turn-metadata":{"$piece":"21"},"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","root_turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_c37039f469ef4903810f0cabefb4bce1\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_c29bb98805ad44049069e44522e68f43\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_c29bb98805ad44049069e44522e68f43\",\"delta\":\"[[text#74:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_c29bb98805ad44049069e44522e68f43\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#74:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_c37039f469ef4903810f0cabefb4bce1\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {19: '{"type":"additional_tools","id":"at_01a2d5f0-d0a9-79b0-9ffd-d538b42c0d4f","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 20: '{"type":"message","id":"msg_01a2d5f0-d0a9-79b0-9ffd-d54d77c71b0a","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d09f-79a3-80ca-0394d51f52ce","create_time":1798885658.7935348,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-d080-7bd3-bae0-571123908e33\",\"thread_id\":\"01a2d5f0-d080-7bd3-bae0-571123908e33\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-d09f-79a3-80ca-0394d51f52ce\",\"window_id\":\"01a2d5f0-d080-7bd3-bae0-571123908e33:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-d082-7b81-a059-dd8ba6233c00\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-d09f-79a3-80ca-0394d51f52ce\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885658784,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","window_number":0,"context_window_id":"01a2d5f0-cf33-7062-bf69-bbdf733a6e25","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885659257,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-turn-metadata":{"$piece":"25"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: compaction
        evidence: compaction
        conversation: 01a2d5f0-cf30-7332-948b-235e5c06d6f0
        action: keep
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input]
    pieces: {22: '{"type":"message","id":"msg_switchboard_d908641277b15bb99c6122baa7fc8590","role":"assistant","content":[{"type":"output_text","text":"[[text#75:129]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_f360c501e8af483f8be5a7063e634798","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","content_item_kinds":["unknown"]}}', 24: '{"type":"compaction_trigger"}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-cf33-7062-bf69-bbdf733a6e25\",\"request_kind\":\"compaction\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9\",\"thread_source\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885659257,\"analytics_enabled\":false,\"compaction\":{\"trigger\":\"manual\",\"reason\":\"user_requested\",\"implementation\":\"responses_compaction_v2\",\"phase\":\"standalone_turn\",\"strategy\":\"memento\"}}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","window_number":0,"context_window_id":"01a2d5f0-cf33-7062-bf69-bbdf733a6e25","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885659257,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,17,23-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:0","turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-turn-metadata":{"$piece":"25"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_36bcd7431225425f98bf8b1df278a804\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"compaction\",\"id\":\"cmp_90b881dd08e542b283bf7be1700f7a1c\",\"encrypted_content\":\"Ct0[[text#76:9]]\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_36bcd7431225425f98bf8b1df278a804\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 189, 298]
    notes:
      id: 3
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1164, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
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
      id: 4
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885659561,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"26-31,7,32-33"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","root_turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","x-codex-turn-metadata":{"$piece":"34"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-cf30-7332-948b-235e5c06d6f0
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16130, cached: false, forAnHour: false}
    pieces: {26: '{"type":"additional_tools","id":"at_01a2d5f0-d2db-76f0-ac0c-f9f6ead27336","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 27: '{"type":"message","id":"msg_01a2d5f0-d2db-76f0-ac0c-fa0fe5f7f2c1","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 28: '{"type":"message","id":"msg_01a2d5f0-d2db-76f0-ac0c-fa16058704c9","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 29: '{"type":"message","id":"msg_01a2d5f0-d2db-76f0-ac0c-fa25b9d0dd4b","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 30: '{"type":"message","id":"msg_01a2d5f0-d2db-76f0-ac0c-fa334b1024cc","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 31: '{"type":"message","id":"msg_01a2d5f0-d2db-76f0-ac0c-fa45d6cd3ff3","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d26e-73c3-9a16-38bbe29bbff9","content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 32: '{"type":"compaction","id":"cmp_90b881dd08e542b283bf7be1700f7a1c","encrypted_content":"Ct0[[text#76:9]]"}', 33: '{"type":"message","id":"msg_01a2d5f0-d3f4-71f0-9514-a25e325d4a59","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","create_time":1798885659.6366224,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-d38e-7991-9f85-136530c5c6e0\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-d38e-7991-9f85-136530c5c6e0\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885659561,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885659561,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"26-31,7,17,32-33,35"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","root_turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","x-codex-turn-metadata":{"$piece":"36"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2fc5052a1d93458aa74ac6e4f52d9c9b\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_6a8bbd2cc2f3417b863626fdf3581f98\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_6a8bbd2cc2f3417b863626fdf3581f98\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_6a8bbd2cc2f3417b863626fdf3581f98\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2fc5052a1d93458aa74ac6e4f52d9c9b\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {35: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-d38e-7991-9f85-136530c5c6e0\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-d38e-7991-9f85-136530c5c6e0\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885659561,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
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
      id: 5
      question:
        provider: typesafe
        task: Yes. @vague @kind:continue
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
      id: 5
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885660199,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"26-31,7,32-33,37-39"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","root_turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","x-codex-turn-metadata":{"$piece":"40"},"session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-cf30-7332-948b-235e5c06d6f0
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {37: '{"type":"message","id":"msg_switchboard_a05d807153895d5d97a6db16f41b52dc","role":"assistant","content":[{"type":"output_text","text":"[[text#77:137]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","content_item_kinds":["unknown"]}}', 38: '{"type":"message","id":"msg_6a8bbd2cc2f3417b863626fdf3581f98","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","content_item_kinds":["unknown"]}}', 39: '{"type":"message","id":"msg_01a2d5f0-d681-7953-94e4-40c4a2bacab1","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","create_time":1798885660.2897594,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 40: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885660199,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885660199,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"26-31,7,17,32-33,35,38-39,17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","root_turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","x-codex-turn-metadata":{"$piece":"41"},"session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_1f59ce4e158343848d96fa5baec00b05\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_de6153692a4f4770a6e1c6517f293c60\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_de6153692a4f4770a6e1c6517f293c60\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_de6153692a4f4770a6e1c6517f293c60\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_1f59ce4e158343848d96fa5baec00b05\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {41: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885660199,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885662311},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    method: PUT
    uri: http://state.test/01a2d5f0-cf30-7332-948b-235e5c06d6f0
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"control":{"owner":"router","standing":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"}},"lastDecision":{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:40.364Z","turnDetection":"native","origin":"standing-route","classifierMs":2.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"history":[{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T10:27:38.818Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":86.7},{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:39.755Z","turnDetection":"native","origin":"step-down","classifierMs":10.9,"previous":{"model":"gpt-6.2-sol","effort":"max"}},{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:40.364Z","turnDetection":"native","origin":"standing-route","classifierMs":2.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}}],"routeDecision":{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:40.364Z","turnDetection":"native","origin":"standing-route","classifierMs":2.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"606b1","model":"gpt-6.2-sol","effort":"max"},{"index":8,"digest":"b7972","model":"gpt-6.2-sol","effort":"medium"},{"index":11,"digest":"4e14b","model":"gpt-6.2-sol","effort":"max"}]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 1}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1165, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 320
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
      originator: [codex-tui]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885663085,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"26-31,7,32-33,37-39,42-45"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","x-codex-turn-metadata":{"$piece":"46"},"root_turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-cf30-7332-948b-235e5c06d6f0
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: false, forAnHour: false}
    pieces: {42: '{"type":"message","id":"msg_switchboard_49a9f08b1c4359df8ea5044680667223","role":"assistant","content":[{"type":"output_text","text":"[[text#78:138]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","content_item_kinds":["unknown"]}}', 43: '{"type":"message","id":"msg_de6153692a4f4770a6e1c6517f293c60","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","content_item_kinds":["unknown"]}}', 44: '{"type":"message","id":"msg_01a2d5f0-e1b5-7ce1-93b2-ad50f872b88a","role":"developer","content":[{"type":"input_text","text":"[[text#79:67]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","create_time":1798885663.1573598,"content_item_kinds":["tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 45: '{"type":"message","id":"msg_01a2d5f0-e1e8-7d23-84ec-c8453d7369b0","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","create_time":1798885663.2082467,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 46: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-e117-7082-b427-4e3750493152\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d5f0-e117-7082-b427-4e3750493152\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885663085,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex-tui]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885663085,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"26-31,7,17,32-33,35,38-39,17,43-45,35"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","x-codex-turn-metadata":{"$piece":"47"},"root_turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0bb2be741f8c429b9094c71780ab8f64\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_68572af89a5d47f586a5500d3d81603a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_68572af89a5d47f586a5500d3d81603a\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_68572af89a5d47f586a5500d3d81603a\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0bb2be741f8c429b9094c71780ab8f64\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {47: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-e117-7082-b427-4e3750493152\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d5f0-e117-7082-b427-4e3750493152\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885663085,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885666085},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    method: PUT
    uri: http://state.test/01a2d5f0-cf30-7332-948b-235e5c06d6f0
    headers: {}
    body: '{"version":3,"tool":"codex","conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"control":{"owner":"router","standing":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"}},"lastDecision":{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-e117-7082-b427-4e3750493152","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:44.845Z","turnDetection":"native","origin":"step-down","classifierMs":320.4,"previous":{"model":"gpt-6.2-sol","effort":"max"}},"history":[{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-cfd7-7501-a8cd-9ab8e5ac7b6c","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"complex","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.01,"complex":0.96,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}}},"recommendation":null,"reason":"uncertain","policyId":"default-v0.3","at":"2027-01-02T10:27:38.818Z","adjustments":["effort-default"],"turnDetection":"native","classifierMs":86.7},{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-d38e-7991-9f85-136530c5c6e0","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"routine","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6-luna","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.96,"standard":0.01,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:39.755Z","turnDetection":"native","origin":"step-down","classifierMs":10.9,"previous":{"model":"gpt-6.2-sol","effort":"max"}},{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-d60f-7ba3-8cb6-2c304fa8a885","tool":"codex","selection":{"profile":"codex-sol","model":"gpt-6.2-sol","effort":"max"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"medium","sufficientContext":false,"confidences":{"model":0.95,"effort":0.95,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.3-astra","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.03,"false":0.97},"effort":{"low":0.01,"medium":0.96,"high":0.01,"xhigh":0.01,"max":0.01}}},"followUpKind":"continue"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:40.364Z","turnDetection":"native","origin":"standing-route","classifierMs":2.7,"previous":{"model":"gpt-6.2-sol","effort":"medium"}},{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-e117-7082-b427-4e3750493152","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:44.845Z","turnDetection":"native","origin":"step-down","classifierMs":320.4,"previous":{"model":"gpt-6.2-sol","effort":"max"}}],"routeDecision":{"conversationId":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","turnId":"01a2d5f0-e117-7082-b427-4e3750493152","tool":"codex","selection":{"profile":"codex-sol-balanced","model":"gpt-6.2-sol","effort":"medium"},"classification":{"taskType":"explain","complexity":"standard","reasoning":"low","sufficientContext":true,"confidences":{"model":0.95,"effort":0.3,"context":0.95,"taskType":0.95},"effortModel":"gpt-6.2-sol","diagnostics":{"provider":"typesafe","requestedModel":"jev-latest","resolvedModel":"jev-1.13.0","probabilities":{"model":{"routine":0.01,"standard":0.96,"complex":0.01,"demanding":0.01},"context":{"true":0.97,"false":0.03},"effort":{"low":0.44,"medium":0.14,"high":0.14,"xhigh":0.14,"max":0.14}}},"followUpKind":"task"},"recommendation":null,"reason":"adapted","policyId":"default-v0.3","at":"2027-01-02T10:27:44.845Z","turnDetection":"native","origin":"step-down","classifierMs":320.4,"previous":{"model":"gpt-6.2-sol","effort":"max"}},"baseline":{"model":"gpt-6.3-astra","effort":"low"},"adapts":true,"updates":[{"index":6,"digest":"606b1","model":"gpt-6.2-sol","effort":"max"},{"index":8,"digest":"b7972","model":"gpt-6.2-sol","effort":"medium"},{"index":11,"digest":"4e14b","model":"gpt-6.2-sol","effort":"max"},{"index":15,"digest":"7a9b4","model":"gpt-6.2-sol","effort":"medium","restates":true}]}'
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
        ms: 135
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
      originator: [codex-tui]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885666527,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"26-31,7,32-33,37-39,42-45,48-49"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","x-codex-turn-metadata":{"$piece":"50"},"root_turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-cf30-7332-948b-235e5c06d6f0
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {48: '{"type":"message","id":"msg_68572af89a5d47f586a5500d3d81603a","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-e117-7082-b427-4e3750493152","content_item_kinds":["unknown"]}}', 49: '{"type":"message","id":"msg_01a2d5f0-eeff-7ee1-b243-a761d09cc48c","role":"user","content":[{"type":"input_text","text":"Yes. @vague @kind:continue"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","create_time":1798885666.559879,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 50: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885666527,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      originator: [codex-tui]
      x-codex-window-id: ['01a2d5f0-cf30-7332-948b-235e5c06d6f0:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","window_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","window_number":1,"context_window_id":"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede","request_kind":"turn","history_initialization":"cold_resume","root_turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885666527,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      session-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      thread-id: [01a2d5f0-cf30-7332-948b-235e5c06d6f0]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"26-31,7,17,32-33,35,38-39,17,43-45,35,48-49,35"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1","x-codex-turn-metadata":{"$piece":"51"},"root_turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","turn_id":"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671","session_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","thread_id":"01a2d5f0-cf30-7332-948b-235e5c06d6f0","x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_d5db0a0cd92849a1b6db89b70e36dd77\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_703e3046fc6f4a5494ea8ce200241885\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_703e3046fc6f4a5494ea8ce200241885\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_703e3046fc6f4a5494ea8ce200241885\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_d5db0a0cd92849a1b6db89b70e36dd77\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {51: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"thread_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671\",\"window_id\":\"01a2d5f0-cf30-7332-948b-235e5c06d6f0:1\",\"window_number\":1,\"context_window_id\":\"01a2d5f0-d2db-76f0-ac0c-f9ee484a7ede\",\"request_kind\":\"turn\",\"history_initialization\":\"cold_resume\",\"root_turn_id\":\"01a2d5f0-eec8-7992-acd4-7b1d4f7f1671\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885666527,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\"}"'}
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
