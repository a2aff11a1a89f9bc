begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:45:48Z'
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
    - unrouted codex-auto-review
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#23:21174+230]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#23:21174+230]]\n"},{"slug":"codex-auto-review","default_reasoning_level":"medium","model_messages":{"instructions_template":"[[text#29:17729+214]]\n","approvals":{"on_request":null,"on_request_auto_review":null,"never":"","unless_trusted":null},"collaboration_modes":null,"auto_review":{"policy":"[[text#30:8280+64]]\n","policy_template":"[[text#31:9733+89]]\n","node_repl_policy":"[[text#32:3147+42]]\n","rejection_instructions":null,"timeout_instructions":null},"permissions":{"danger_full_access":"","workspace_write":"","read_only":""},"multi_agent":null},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":[],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#29:17729+214]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef3-ebf2-7fc0-9d09-23cc480a783e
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
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1087, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh @js text(await tools.exec_command({cmd:"echo one",sandbox_permissions:"require_escalated",justification:"Needed."}))
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 976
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
      x-codex-window-id: ['01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","window_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","window_number":0,"context_window_id":"01a2aef3-ebf3-7df3-94f3-2bc07b671c02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231551205,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=switchboard]
      x-client-request-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      session-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      thread-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","guardian_credits_requested":"true","x-codex-window-id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","x-codex-turn-metadata":{"$piece":"8"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef3-ebf2-7fc0-9d09-23cc480a783e
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata, x-codex-routing-hint]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef3-edd4-7840-9028-015cffd5688b","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:18573+456]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef3-edd4-7840-9028-01608761d8f6","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231551.444556,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef3-edd4-7840-9028-017fe17a28c1","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:297]]\n\n[[text#15:478]]\n [[text#61:110]]"},{"type":"input_text","text":"[[text#62:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231551.444558,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef3-edd4-7840-9028-0185d54a3fb6","role":"developer","content":[{"type":"input_text","text":"[[text#63:18]][[text#17:1100]]\n\n[[text#64:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231551.444559,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef3-edd4-7840-9028-0195ae64ca8e","role":"developer","content":[{"type":"input_text","text":"[[text#65:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231551.4445603,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef3-edd4-7840-9028-01aceb7bdbf1","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#66:24]]</cwd>\n  [[text#67:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231551.4445615,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef3-ede3-74c1-bfa3-2ceab083577a","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh @js text(await tools.exec_command({cmd:\"echo one\",sandbox_permissions:\"require_escalated\",justification:\"Needed.\"}))"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231551.4591234,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e\",\"thread_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef3-ecdc-7680-b138-7d2dc05b4a66\",\"window_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0\",\"window_number\":0,\"context_window_id\":\"01a2aef3-ebf3-7df3-94f3-2bc07b671c02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef3-ecdc-7680-b138-7d2dc05b4a66\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":true,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231551205,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","window_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","window_number":0,"context_window_id":"01a2aef3-ebf3-7df3-94f3-2bc07b671c02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231551205,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=gpt-6-astra]
      x-client-request-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      session-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      thread-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","guardian_credits_requested":"true","x-codex-window-id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","x-codex-turn-metadata":{"$piece":"11"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_992746c4e2784fcd9bfa710d0243a334\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"custom_tool_call\",\"id\":\"ctc_73ecf7e0bfb245268282abbc902c857d\",\"name\":\"exec\",\"input\":\"[[json#68:118]]\",\"call_id\":\"call_27260551587547b8b08041b17bc8b249\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_992746c4e2784fcd9bfa710d0243a334\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 246, 298]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aef3-edd4-7840-9028-01608761d8f6","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231551.444556,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e\",\"thread_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef3-ecdc-7680-b138-7d2dc05b4a66\",\"window_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0\",\"window_number\":0,\"context_window_id\":\"01a2aef3-ebf3-7df3-94f3-2bc07b671c02\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef3-ecdc-7680-b138-7d2dc05b4a66\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":true,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231551205,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef3-ec9a-7612-bf3f-bf7551692127:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ec9a-7612-bf3f-bf7551692127","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-f676-7241-807a-41aec76dbaed","window_id":"01a2aef3-ec9a-7612-bf3f-bf7551692127:0","window_number":0,"context_window_id":"01a2aef3-ec9a-7612-bf3f-bf6d7f4398d4","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","parent_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","subagent_kind":"guardian","thread_source":"guardian_review","turn_trigger":"guardian_review","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231553655,"analytics_enabled":false,"model":"codex-auto-review","reasoning_effort":"low"}']
      x-codex-parent-thread-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      x-openai-subagent: [guardian]
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-guardian: ['[removed]']
      x-client-request-id: [01a2aef3-ec9a-7612-bf3f-bf7551692127]
      session-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      thread-id: [01a2aef3-ec9a-7612-bf3f-bf7551692127]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"codex-auto-review","stream":true,"input":[{"$piece":"12-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"guardian:01a2aef3-ebf2-7fc0-9d09-23cc480a783e","text":{"verbosity":"low","format":{"type":"json_schema","strict":false,"schema":"[[json#69:270]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","parent_response_id":"resp_992746c4e2784fcd9bfa710d0243a334","parent_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","x-codex-turn-metadata":{"$piece":"16"},"x-codex-window-id":"01a2aef3-ec9a-7612-bf3f-bf7551692127:0","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ec9a-7612-bf3f-bf7551692127","x-openai-subagent":"guardian","x-codex-parent-thread-id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","turn_id":"01a2aef3-f676-7241-807a-41aec76dbaed"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 2
      outcome: {kind: unrouted, evidence: parent thread, conversation: 01a2aef3-ebf2-7fc0-9d09-23cc480a783e, action: forward, model: codex-auto-review}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2aef3-f68b-7643-a148-ff482f947624","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#70:8207+227]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"}]}]}', 13: '{"type":"message","id":"msg_01a2aef3-f68b-7643-a148-ff58a2311a3b","role":"developer","content":[{"type":"input_text","text":"[[text#71:5866+41]]\n[[text#30:8280+64]]\n\n[[text#72:4296+89]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f676-7241-807a-41aec76dbaed","create_time":1798231553.6755605,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2aef3-f68b-7643-a148-ff68096a7f4c","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#66:24]]</cwd>\n  [[text#73:814]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f676-7241-807a-41aec76dbaed","create_time":1798231553.6755621,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 15: '{"type":"message","id":"msg_01a2aef3-f6a2-7ad3-b8d6-962e69eeb2d6","role":"user","content":[{"type":"input_text","text":"[[text#74:142]]\n"},{"type":"input_text","text":"[[text#75:364]]\n\n"},{"type":"input_text","text":"[[text#76:34]]\n\n"},{"type":"input_text","text":"[[text#77:20]]\n"},{"type":"input_text","text":"[[text#78:214]]\n\n"},{"type":"input_text","text":"\n[[text#79:132]]\n"},{"type":"input_text","text":"[[text#80:18]]\n"},{"type":"input_text","text":"[[text#81:63]]\n"},{"type":"input_text","text":"\n[[text#82:40]]\n"},{"type":"input_text","text":"[[text#83:94]]\n"},{"type":"input_text","text":"[[text#84:38]]\n"},{"type":"input_text","text":"[[text#85:51]]\n"},{"type":"input_text","text":"[[text#86:26]]\n"},{"type":"input_text","text":"[[text#87:90]]\n"},{"type":"input_text","text":"[[text#88:20]]\n"},{"type":"input_text","text":"[[text#89:249+42]]\n"},{"type":"input_text","text":"[[text#90:24]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f676-7241-807a-41aec76dbaed","create_time":1798231553.6981914,"content_item_kinds":["user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text","user.text"],"content_item_metadata":[{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}},{"provenance":{"type":"user"}}]}}', 16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e\",\"thread_id\":\"01a2aef3-ec9a-7612-bf3f-bf7551692127\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef3-f676-7241-807a-41aec76dbaed\",\"window_id\":\"01a2aef3-ec9a-7612-bf3f-bf7551692127:0\",\"window_number\":0,\"context_window_id\":\"01a2aef3-ec9a-7612-bf3f-bf6d7f4398d4\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2aef3-ebf2-7fc0-9d09-23cc480a783e\",\"parent_turn_id\":\"01a2aef3-ecdc-7680-b138-7d2dc05b4a66\",\"root_turn_id\":\"01a2aef3-ecdc-7680-b138-7d2dc05b4a66\",\"subagent_kind\":\"guardian\",\"thread_source\":\"guardian_review\",\"turn_trigger\":\"guardian_review\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231553655,\"analytics_enabled\":false,\"model\":\"codex-auto-review\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef3-ec9a-7612-bf3f-bf7551692127:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ec9a-7612-bf3f-bf7551692127","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-f676-7241-807a-41aec76dbaed","window_id":"01a2aef3-ec9a-7612-bf3f-bf7551692127:0","window_number":0,"context_window_id":"01a2aef3-ec9a-7612-bf3f-bf6d7f4398d4","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","parent_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","subagent_kind":"guardian","thread_source":"guardian_review","turn_trigger":"guardian_review","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231553655,"analytics_enabled":false,"model":"codex-auto-review","reasoning_effort":"low"}']
      x-codex-parent-thread-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      x-openai-subagent: [guardian]
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-guardian: ['[removed]']
      x-client-request-id: [01a2aef3-ec9a-7612-bf3f-bf7551692127]
      session-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      thread-id: [01a2aef3-ec9a-7612-bf3f-bf7551692127]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"codex-auto-review","stream":true,"input":[{"$piece":"12-15"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"guardian:01a2aef3-ebf2-7fc0-9d09-23cc480a783e","text":{"verbosity":"low","format":{"type":"json_schema","strict":false,"schema":"[[json#69:270]]","name":"codex_output_schema"}},"client_metadata":{"x-codex-installation-id":"[removed]","parent_response_id":"resp_992746c4e2784fcd9bfa710d0243a334","parent_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","x-codex-turn-metadata":{"$piece":"16"},"x-codex-window-id":"01a2aef3-ec9a-7612-bf3f-bf7551692127:0","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ec9a-7612-bf3f-bf7551692127","x-openai-subagent":"guardian","x-codex-parent-thread-id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","turn_id":"01a2aef3-f676-7241-807a-41aec76dbaed"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [codex-auto-review]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e8114c25fd284b0290520c7de5527320\",\"model\":\"codex-auto-review\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_6116a9ee4007416abb4d87d2d97f8140\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_6116a9ee4007416abb4d87d2d97f8140\",\"delta\":\"[[text#91:109]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_6116a9ee4007416abb4d87d2d97f8140\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#91:109]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e8114c25fd284b0290520c7de5527320\",\"model\":\"codex-auto-review\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [145, 204, 154, 249, 304]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","window_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","window_number":0,"context_window_id":"01a2aef3-ebf3-7df3-94f3-2bc07b671c02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231551205,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=switchboard]
      x-client-request-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      session-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      thread-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7,17-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"8"},"guardian_credits_requested":"true","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","x-codex-window-id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: continuation
        evidence: no new prompt
        conversation: 01a2aef3-ebf2-7fc0-9d09-23cc480a783e
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata, x-codex-routing-hint]
    pieces: {17: '{"type":"custom_tool_call","id":"ctc_73ecf7e0bfb245268282abbc902c857d","call_id":"call_27260551587547b8b08041b17bc8b249","name":"exec","input":"[[json#68:118]]","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66"}}', 18: '{"type":"custom_tool_call_output","id":"ctco_01a2aef3-f7a6-7512-bd6b-a9a22c2794c2","call_id":"call_27260551587547b8b08041b17bc8b249","output":[{"type":"input_text","text":"[[text#92:46]]\n"},{"type":"input_text","text":"[[text#93:109]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","create_time":1798231553.9585855}}'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","window_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","window_number":0,"context_window_id":"01a2aef3-ebf3-7df3-94f3-2bc07b671c02","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231551205,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-codex-routing-hint: [model=gpt-6-astra]
      x-client-request-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      session-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      thread-id: [01a2aef3-ebf2-7fc0-9d09-23cc480a783e]
      accept: [text/event-stream]
      content-encoding: [zstd]
      content-type: [application/json]
      authorization: ['[removed]']
      chatgpt-account-id: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"1,9,3-7,10,17-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","x-codex-turn-metadata":{"$piece":"11"},"guardian_credits_requested":"true","turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","session_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e","root_turn_id":"01a2aef3-ecdc-7680-b138-7d2dc05b4a66","x-codex-window-id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e:0","thread_id":"01a2aef3-ebf2-7fc0-9d09-23cc480a783e"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_bcc6095ed13b44f587159cc4c0822143\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_09255ccd8bbd4d7aadd107152d876e1b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_09255ccd8bbd4d7aadd107152d876e1b\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_09255ccd8bbd4d7aadd107152d876e1b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_bcc6095ed13b44f587159cc4c0822143\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 3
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
