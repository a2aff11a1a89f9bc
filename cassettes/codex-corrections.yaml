begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T10:27:07Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Three corrections in a row climb from the fast tier to the highest.
  expect:
    routes:
    - first gpt-6-luna / high
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / max
    - follow-up gpt-6.3-astra / xhigh
    classifierCalls: 4
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798885629031},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.3-astra","default_reasoning_level":"low","model_messages":{"persistent_turn_budget":{"instructions":"[[text#1:612]]","deadline_template":"[[text#2:36]]","budget_seconds":86400,"refresh_interval_seconds":43200},"persistent_instructions":"[[text#3:5472+52]]","instructions_template":"[[text#4:18141+190]]","approvals":null,"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#7:334]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#8:861]]","subagent":"[[text#9:905]]"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"confirmation_policies":{"browser_use":"[[text#13:16975+173]]\n","computer_use":"[[text#13:16975+173]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#4:18141+190]]"},{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#14:25932+253]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#6:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#20:11776+126]]\n","computer_use":"[[text#20:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#14:25932+253]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[]}}}'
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
    uri: http://state.test/01a2d5f0-5ec2-7e23-93e6-e811d760bdc9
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
      x-codex-window-id: ['01a2d5f0-5f5a-7c02-b569-13728110e4d5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","thread_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","window_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5:0","window_number":0,"context_window_id":"01a2d5f0-5f5b-7d40-98bc-4e838ada96ff","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885629794,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5f5a-7c02-b569-13728110e4d5]
      session-id: [01a2d5f0-5f5a-7c02-b569-13728110e4d5]
      thread-id: [01a2d5f0-5f5a-7c02-b569-13728110e4d5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","x-codex-window-id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5:0","turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","session_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","x-codex-turn-metadata":{"$piece":"8"}}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d5f0-5f65-74a0-86dc-d678bb86daf7","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d5f0-5f65-74a0-86dc-d688d03b1100","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","create_time":1798885629.797777,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d5f0-5f65-74a0-86dc-d6983705854b","role":"developer","content":[{"type":"input_text","text":"[[text#60:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","create_time":1798885629.7977781,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d5f0-5f65-74a0-86dc-d6a41602bac0","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","create_time":1798885629.7977788,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d5f0-5f65-74a0-86dc-d6bb1dd538f0","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","create_time":1798885629.7977796,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d5f0-5f65-74a0-86dc-d6ca80b8d30a","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#65:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","create_time":1798885629.79778,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d5f0-5f65-74a0-86dc-d6ee40834d6e","role":"user","content":[{"type":"input_text","text":"[[text#66:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","create_time":1798885629.7979841,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5f5a-7c02-b569-13728110e4d5\",\"thread_id\":\"01a2d5f0-5f5a-7c02-b569-13728110e4d5\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-5f61-7df2-8666-0a69e323169d\",\"window_id\":\"01a2d5f0-5f5a-7c02-b569-13728110e4d5:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5f5b-7d40-98bc-4e838ada96ff\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-5f61-7df2-8666-0a69e323169d\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885629794,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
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
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 43
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-5f5a-7c02-b569-13728110e4d5:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","thread_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","window_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5:0","window_number":0,"context_window_id":"01a2d5f0-5f5b-7d40-98bc-4e838ada96ff","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885629794,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5f5a-7c02-b569-13728110e4d5]
      session-id: [01a2d5f0-5f5a-7c02-b569-13728110e4d5]
      thread-id: [01a2d5f0-5f5a-7c02-b569-13728110e4d5]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","x-codex-window-id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5:0","turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","session_id":"01a2d5f0-5f5a-7c02-b569-13728110e4d5","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_9b89239a535946cda9e074b7fcba96e2\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_16f4907478344ba9b0c1f3c36efe3922\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_16f4907478344ba9b0c1f3c36efe3922\",\"delta\":\"[[text#67:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_16f4907478344ba9b0c1f3c36efe3922\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#67:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_9b89239a535946cda9e074b7fcba96e2\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d5f0-5f65-74a0-86dc-d678bb86daf7","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d5f0-5f65-74a0-86dc-d688d03b1100","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f61-7df2-8666-0a69e323169d","create_time":1798885629.797777,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5f5a-7c02-b569-13728110e4d5\",\"thread_id\":\"01a2d5f0-5f5a-7c02-b569-13728110e4d5\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-5f61-7df2-8666-0a69e323169d\",\"window_id\":\"01a2d5f0-5f5a-7c02-b569-13728110e4d5:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5f5b-7d40-98bc-4e838ada96ff\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-5f61-7df2-8666-0a69e323169d\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885629794,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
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
        tier: routine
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
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885629714,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","x-codex-turn-metadata":{"$piece":"19"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc"}}'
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
        conversation: 01a2d5f0-5ec2-7e23-93e6-e811d760bdc9
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d5f0-5f36-7f11-a34a-3a1fed410d92","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#68:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#69:556]]","strict":false,"parameters":"[[json#70:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#40:613]]","strict":false,"parameters":"[[json#41:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea4f725522b1","role":"developer","content":[{"type":"input_text","text":"[[text#14:25932+253]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.751003,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea5ab3e900f1","role":"developer","content":[{"type":"input_text","text":"[[text#71:588]]"},{"type":"input_text","text":"[[text#72:4070+96]]"},{"type":"input_text","text":"[[text#73:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.7510045,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea6d531014f4","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#17:1100]]\n\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.7510052,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea7b9a401644","role":"developer","content":[{"type":"input_text","text":"[[text#63:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.751006,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea8a2f31e03c","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#64:24]]</cwd>\n  [[text#74:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.7510064,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d5f0-5f3c-7ca1-abae-db4d07fae726","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.7563403,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885629714,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885629714,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","x-codex-turn-metadata":{"$piece":"22"},"x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_bf00444d2228456d939f454a81b7af35\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_ce416f1e94a1435a9b1d1ace37edf73e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_ce416f1e94a1435a9b1d1ace37edf73e\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_ce416f1e94a1435a9b1d1ace37edf73e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_bf00444d2228456d939f454a81b7af35\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d5f0-5f36-7f11-a34a-3a1fed410d92","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#68:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#69:556]]","strict":false,"parameters":"[[json#70:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#42:145]]","strict":false,"parameters":"[[json#43:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#44:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#45:143]]","strict":false,"parameters":"[[json#46:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#47:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#48:232]]","strict":false,"parameters":"[[json#49:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#50:136]]","strict":false,"parameters":"[[json#51:189]]"},{"type":"function","name":"list_agents","description":"[[text#52:88]]","strict":false,"parameters":"[[json#53:187]]"},{"type":"function","name":"send_message","description":"[[text#54:105]]","strict":false,"parameters":"[[json#55:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#56:1121]]","strict":false,"parameters":"[[json#57:748]]"},{"type":"function","name":"wait_agent","description":"[[text#58:383]]","strict":false,"parameters":"[[json#59:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea4f725522b1","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.751003,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885629714,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"That is wrong. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1155, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: That is wrong. @vague @kind:correction
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 1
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885630099,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","x-codex-turn-metadata":{"$piece":"26"},"x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-5ec2-7e23-93e6-e811d760bdc9
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {23: '{"type":"message","id":"msg_switchboard_c67fab6d2389595c9c42871c4d775a18","role":"assistant","content":[{"type":"output_text","text":"[[text#75:127]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_ce416f1e94a1435a9b1d1ace37edf73e","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","content_item_kinds":["unknown"]}}', 25: '{"type":"message","id":"msg_01a2d5f0-60a7-7f01-aba4-fa94b4f1de7a","role":"user","content":[{"type":"input_text","text":"That is wrong. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","create_time":1798885630.119177,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6088-7933-bf35-83441198476d\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6088-7933-bf35-83441198476d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885630099,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885630099,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,24-25,27"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","x-codex-turn-metadata":{"$piece":"28"},"x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f5eb0c2ad9ff4d7eaf6a8f31c0590d1a\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_f9bfc17ab61e46ed8dae976161b9fdf0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_f9bfc17ab61e46ed8dae976161b9fdf0\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_f9bfc17ab61e46ed8dae976161b9fdf0\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f5eb0c2ad9ff4d7eaf6a8f31c0590d1a\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 28: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6088-7933-bf35-83441198476d\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6088-7933-bf35-83441198476d\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885630099,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Still no. That is wrong. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1157, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Still no. That is wrong. @vague @kind:correction
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 1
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
      verdict: {tier: standard, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885630238,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-25,29-31"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-turn-metadata":{"$piece":"32"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-5ec2-7e23-93e6-e811d760bdc9
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {29: '{"type":"message","id":"msg_switchboard_3d21e212b8885a47b0905cb30898ee3a","role":"assistant","content":[{"type":"output_text","text":"[[text#76:115]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","content_item_kinds":["unknown"]}}', 30: '{"type":"message","id":"msg_f9bfc17ab61e46ed8dae976161b9fdf0","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6088-7933-bf35-83441198476d","content_item_kinds":["unknown"]}}', 31: '{"type":"message","id":"msg_01a2d5f0-612e-7ee0-b462-b78a61b94158","role":"user","content":[{"type":"input_text","text":"Still no. That is wrong. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","create_time":1798885630.254301,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 32: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885630238,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885630238,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"12-18,24-25,27,30-31,33"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"max","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","x-codex-installation-id":"[removed]","root_turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-turn-metadata":{"$piece":"34"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e6507de8979b409fae03d902c3906692\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_cedc07dfa5ef417587ee41dfcb720a5e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_cedc07dfa5ef417587ee41dfcb720a5e\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_cedc07dfa5ef417587ee41dfcb720a5e\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e6507de8979b409fae03d902c3906692\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {33: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885630238,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"No again. That is wrong. @vague @kind:correction"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1157, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "false", "confidence": 0.95, "probabilities": {"true": 0.03, "false": 0.97}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "correction", "confidence": 0.95, "probabilities": {"task": 0.02, "continue": 0.02, "correction": 0.97}}}}'}
    notes:
      id: 5
      question:
        provider: typesafe
        task: No again. That is wrong. @vague @kind:correction
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 1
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
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885630409,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-25,29-31,35-37"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","x-codex-turn-metadata":{"$piece":"38"},"root_turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d5f0-5ec2-7e23-93e6-e811d760bdc9
        action: adapt
        model: gpt-6.3-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 105, cached: true, forAnHour: false, expected: 60}
    pieces: {35: '{"type":"message","id":"msg_switchboard_c05cccec7b705d30a60007d81145df8b","role":"assistant","content":[{"type":"output_text","text":"[[text#77:115]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","content_item_kinds":["unknown"]}}', 36: '{"type":"message","id":"msg_cedc07dfa5ef417587ee41dfcb720a5e","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-6119-7ca0-8d8a-2cea2dc53f5b","content_item_kinds":["unknown"]}}', 37: '{"type":"message","id":"msg_01a2d5f0-61df-7491-982b-c76b3973cc81","role":"user","content":[{"type":"input_text","text":"No again. That is wrong. @vague @kind:correction"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","create_time":1798885630.4316998,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 38: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-61c3-7bc1-84bc-6eae38abb030\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-61c3-7bc1-84bc-6eae38abb030\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885630409,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","agent_name":"[[text#34:5]]","turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","window_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","window_number":0,"context_window_id":"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798885630409,"analytics_enabled":false,"model":"gpt-6.3-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      session-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      thread-id: [01a2d5f0-5ec2-7e23-93e6-e811d760bdc9]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.3-astra","stream":true,"input":[{"$piece":"12,39,14,40,16-18,24-25,27,30-31,33,36-37,41"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0","turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","x-codex-turn-metadata":{"$piece":"42"},"root_turn_id":"01a2d5f0-61c3-7bc1-84bc-6eae38abb030","session_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9","x-codex-installation-id":"[removed]","thread_id":"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.3-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_dbb35dad6c434e5bb06eff86e8ab41fa\",\"model\":\"gpt-6.3-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_e50394add6b7461093be8c3e2aeaeb52\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_e50394add6b7461093be8c3e2aeaeb52\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_e50394add6b7461093be8c3e2aeaeb52\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_dbb35dad6c434e5bb06eff86e8ab41fa\",\"model\":\"gpt-6.3-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [141, 204, 154, 249, 300]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {39: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea4f725522b1","role":"developer","content":[{"type":"input_text","text":"[[text#4:18141+190]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.751003,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 40: '{"type":"message","id":"msg_01a2d5f0-5f37-74c1-ae99-ea6d531014f4","role":"developer","content":[{"type":"input_text","text":"[[text#61:18]][[text#8:861]]\n[[text#62:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d5f0-5f11-7f30-8c13-f6511dfba8cc","create_time":1798885629.7510052,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 41: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 42: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"thread_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2d5f0-61c3-7bc1-84bc-6eae38abb030\",\"window_id\":\"01a2d5f0-5ec2-7e23-93e6-e811d760bdc9:0\",\"window_number\":0,\"context_window_id\":\"01a2d5f0-5ec5-7101-9dd5-8a0278a28b3b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d5f0-61c3-7bc1-84bc-6eae38abb030\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798885630409,\"analytics_enabled\":false,\"model\":\"gpt-6.3-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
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
