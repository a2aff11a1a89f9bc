begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:27:11Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: A goal that the user types later is a task, and its self-continuations keep the standing route.
  expect:
    routes:
    - first gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / max
    - continuation gpt-6.2-sol / max
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885632592},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2d5f0-6ccd-71c1-818f-4c72f062878f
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
    body: '{"model":"jev-latest","state":{"task":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1062, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 41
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
      x-codex-window-id: ['01a2d5f0-6ccd-71c1-818f-4c72f062878f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","window_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","window_number":0,"context_window_id":"01a2d5f0-6ccf-7590-8ad7-c41924b7001d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633303,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      session-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      thread-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","x-codex-window-id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","x-codex-turn-metadata":{"$piece":"8"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2d5f0-6ccd-71c1-818f-4c72f062878f
        action: start
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f0-6d36-7a22-99c2-7927ade6b45c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f0-6d36-7a22-99c2-7930de1d46a5","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","create_time":1798885633.33483,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f0-6d36-7a22-99c2-7940a11053be","role":"developer","content":[{"type":"input_text","text":"[[text#61:588]]"},{"type":"input_text","text":"[[text#62:4070+96]]"},{"type":"input_text","text":"[[text#63:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","create_time":1798885633.3348315,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2d5f0-6d36-7a22-99c2-795403fee474","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","create_time":1798885633.3348324,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f0-6d36-7a22-99c2-796261609272","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","create_time":1798885633.3348331,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f0-6d36-7a22-99c2-797d3174890a","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#68:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","create_time":1798885633.334834,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f0-6d3f-7a51-bd28-a96878d58736","role":"user","content":[{"type":"input_text","text":"Add an LRU cache with tests. @tier:standard @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","create_time":1798885633.3436272,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"thread_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6d16-7d22-b576-5c39008bc8d5\",\"window_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6ccf-7590-8ad7-c41924b7001d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6d16-7d22-b576-5c39008bc8d5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633303,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-6ccd-71c1-818f-4c72f062878f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","window_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","window_number":0,"context_window_id":"01a2d5f0-6ccf-7590-8ad7-c41924b7001d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633303,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      session-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      thread-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","x-codex-window-id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","x-codex-turn-metadata":{"$piece":"10"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_91002f3f738a4bca9d2f0042a6830975\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_6b745d00b2bd48689a91dffdaec4d6fd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_6b745d00b2bd48689a91dffdaec4d6fd\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_6b745d00b2bd48689a91dffdaec4d6fd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_91002f3f738a4bca9d2f0042a6830975\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 10: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"thread_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6d16-7d22-b576-5c39008bc8d5\",\"window_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6ccf-7590-8ad7-c41924b7001d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6d16-7d22-b576-5c39008bc8d5\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633303,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","thread_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","window_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0","window_number":0,"context_window_id":"01a2d5f0-6d78-7462-a193-aeb85dfa0612","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633427,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6d6e-7cf2-a201-2a7b005cf689]
      session-id: [01a2d5f0-6d6e-7cf2-a201-2a7b005cf689]
      thread-id: [01a2d5f0-6d6e-7cf2-a201-2a7b005cf689]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"11-17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","x-codex-window-id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0","session_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","x-codex-turn-metadata":{"$piece":"18"}}}'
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
    pieces: {11: '{"type":"additional_tools","id":"at_01a2d5f0-6da1-7641-b2c2-e3e0e81977fd","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#41:613]]","strict":false,"parameters":"[[json#42:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 12: '{"type":"message","id":"msg_01a2d5f0-6da1-7641-b2c2-e3ff340b9b6b","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","create_time":1798885633.4410186,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 13: '{"type":"message","id":"msg_01a2d5f0-6da1-7641-b2c2-e40831fad117","role":"developer","content":[{"type":"input_text","text":"[[text#71:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","create_time":1798885633.4410198,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d5f0-6da1-7641-b2c2-e41c141147a7","role":"developer","content":[{"type":"input_text","text":"[[text#64:18]][[text#17:1100]]\n\n[[text#65:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","create_time":1798885633.4410203,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 15: '{"type":"message","id":"msg_01a2d5f0-6da1-7641-b2c2-e42858a446db","role":"developer","content":[{"type":"input_text","text":"[[text#66:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","create_time":1798885633.441021,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d5f0-6da1-7641-b2c2-e431137d5301","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#67:24]]</cwd>\n  [[text#72:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","create_time":1798885633.4410214,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 17: '{"type":"message","id":"msg_01a2d5f0-6da1-7641-b2c2-e453e7185e7c","role":"user","content":[{"type":"input_text","text":"[[text#73:491]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","create_time":1798885633.4412332,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 18: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689\",\"thread_id\":\"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863\",\"window_id\":\"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6d78-7462-a193-aeb85dfa0612\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633427,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","thread_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","window_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0","window_number":0,"context_window_id":"01a2d5f0-6d78-7462-a193-aeb85dfa0612","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633427,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6d6e-7cf2-a201-2a7b005cf689]
      session-id: [01a2d5f0-6d6e-7cf2-a201-2a7b005cf689]
      thread-id: [01a2d5f0-6d6e-7cf2-a201-2a7b005cf689]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"19-20,13-17"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#69:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","x-codex-window-id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0","session_id":"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","x-codex-turn-metadata":{"$piece":"21"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_94bf67ec30544f0daf6193e777062ded\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_261653a6d20f472db2b464c8c84c9f3c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_261653a6d20f472db2b464c8c84c9f3c\",\"delta\":\"[[text#74:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_261653a6d20f472db2b464c8c84c9f3c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#74:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_94bf67ec30544f0daf6193e777062ded\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {19: '{"type":"additional_tools","id":"at_01a2d5f0-6da1-7641-b2c2-e3e0e81977fd","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#43:145]]","strict":false,"parameters":"[[json#44:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#45:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#46:143]]","strict":false,"parameters":"[[json#47:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#48:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#49:232]]","strict":false,"parameters":"[[json#50:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#51:136]]","strict":false,"parameters":"[[json#52:189]]"},{"type":"function","name":"list_agents","description":"[[text#53:88]]","strict":false,"parameters":"[[json#54:187]]"},{"type":"function","name":"send_message","description":"[[text#55:105]]","strict":false,"parameters":"[[json#56:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#57:1121]]","strict":false,"parameters":"[[json#58:748]]"},{"type":"function","name":"wait_agent","description":"[[text#59:383]]","strict":false,"parameters":"[[json#60:174]]"}]}]}', 20: '{"type":"message","id":"msg_01a2d5f0-6da1-7641-b2c2-e3ff340b9b6b","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863","create_time":1798885633.4410186,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 21: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689\",\"thread_id\":\"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863\",\"window_id\":\"01a2d5f0-6d6e-7cf2-a201-2a7b005cf689:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6d78-7462-a193-aeb85dfa0612\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6d8c-7ab3-92cf-af6b93de7863\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633427,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1164, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 3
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
      verdict: {tier: complex, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-6ccd-71c1-818f-4c72f062878f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","window_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","window_number":0,"context_window_id":"01a2d5f0-6ccf-7590-8ad7-c41924b7001d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633761,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      session-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      thread-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","x-codex-turn-metadata":{"$piece":"27"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","x-codex-window-id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-6ccd-71c1-818f-4c72f062878f
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {22: '{"type":"message","id":"msg_switchboard_0764021730fa58428f0c072e7fbec8c7","role":"assistant","content":[{"type":"output_text","text":"[[text#75:135]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","content_item_kinds":["unknown"]}}', 23: '{"type":"message","id":"msg_6b745d00b2bd48689a91dffdaec4d6fd","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6d16-7d22-b576-5c39008bc8d5","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2d5f0-6ecc-7181-9657-b5d50730cc7f","role":"user","content":[{"type":"input_text","text":"<codex_internal_context source=\"user_goal\">\nUser set the goal: [[text#76:110]]\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"auto-compact-0","create_time":1798885633.7404583,"content_item_kinds":["user.goal"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 25: '{"type":"function_call_output","id":"fco_01a2d5f0-6ef6-7953-bd15-454868edc7a1","name":"goal_objective","namespace":"agent","output":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","create_time":1798885633.7821262}}', 26: '{"type":"message","id":"msg_01a2d5f0-6ef7-7673-9b8c-411b8d90ee82","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#77:6067+69]]\n\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","create_time":1798885633.7836106,"content_item_kinds":["goal.internal_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"thread_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6ede-7732-8e87-4254681926e5\",\"window_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6ccf-7590-8ad7-c41924b7001d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6ede-7732-8e87-4254681926e5\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633761,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-6ccd-71c1-818f-4c72f062878f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","window_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","window_number":0,"context_window_id":"01a2d5f0-6ccf-7590-8ad7-c41924b7001d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633761,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      session-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      thread-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,23-25,28,26"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","x-codex-turn-metadata":{"$piece":"29"},"x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","x-codex-window-id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_0f8d29f435b441a7bae27e20e88b6ec7\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f3f64d089b294966b65311bd1eedf775\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f3f64d089b294966b65311bd1eedf775\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f3f64d089b294966b65311bd1eedf775\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_0f8d29f435b441a7bae27e20e88b6ec7\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {28: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 29: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"thread_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6ede-7732-8e87-4254681926e5\",\"window_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6ccf-7590-8ad7-c41924b7001d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6ede-7732-8e87-4254681926e5\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633761,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-6ccd-71c1-818f-4c72f062878f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","window_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","window_number":0,"context_window_id":"01a2d5f0-6ccf-7590-8ad7-c41924b7001d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633866,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      session-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      thread-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,22-26,30-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","x-codex-turn-metadata":{"$piece":"33"},"x-codex-window-id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: continuation
        evidence: no words from the user
        conversation: 01a2d5f0-6ccd-71c1-818f-4c72f062878f
        action: return
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {30: '{"type":"message","id":"msg_switchboard_3784d7a9a57d5726bc634a355048f19a","role":"assistant","content":[{"type":"output_text","text":"[[text#78:112]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","content_item_kinds":["unknown"]}}', 31: '{"type":"message","id":"msg_f3f64d089b294966b65311bd1eedf775","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6ede-7732-8e87-4254681926e5","content_item_kinds":["unknown"]}}', 32: '{"type":"message","id":"msg_01a2d5f0-6f5b-77e2-830e-88f643ddc1f2","role":"user","content":[{"type":"input_text","text":"<codex_internal_context [[text#79:6068+69]]\n\n</codex_internal_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","create_time":1798885633.8831964,"content_item_kinds":["goal.internal_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"thread_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671\",\"window_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6ccf-7590-8ad7-c41924b7001d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633866,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-6ccd-71c1-818f-4c72f062878f:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","window_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0","window_number":0,"context_window_id":"01a2d5f0-6ccf-7590-8ad7-c41924b7001d","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","thread_source":"user","turn_trigger":"goal","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885633866,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      session-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      thread-id: [01a2d5f0-6ccd-71c1-818f-4c72f062878f]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"1-7,9,23-25,28,26,31-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","session_id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f","turn_id":"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671","x-codex-turn-metadata":{"$piece":"34"},"x-codex-window-id":"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_302da59d32834b51aaf102db5ac7f455\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f5039a76b9b5420da72899ac8c039ec3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f5039a76b9b5420da72899ac8c039ec3\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f5039a76b9b5420da72899ac8c039ec3\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_302da59d32834b51aaf102db5ac7f455\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"thread_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671\",\"window_id\":\"01a2d5f0-6ccd-71c1-818f-4c72f062878f:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-6ccf-7590-8ad7-c41924b7001d\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6f47-7f61-a5f9-0967f3c1d671\",\"thread_source\":\"user\",\"turn_trigger\":\"goal\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885633866,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\"}"'}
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
