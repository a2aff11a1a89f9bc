begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:45:58Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: /compact runs on the pin, and the shortened thread keeps it.
  expect:
    routes:
    - first gpt-6-astra / xhigh
    - follow-up gpt-6-astra / xhigh
    also:
    - compaction gpt-6-astra / xhigh
    classifierCalls: 2
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-astra","default_reasoning_level":"low","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#23:21174+230]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#23:21174+230]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: DELETE
    uri: http://state.test/01a2aef4-1299-7a73-8766-4b801982d7d4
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
      x-codex-window-id: ['01a2aef4-1545-7480-9000-699ddc9b638b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1545-7480-9000-699ddc9b638b","thread_id":"01a2aef4-1545-7480-9000-699ddc9b638b","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-155e-7953-91b2-90737526712f","window_id":"01a2aef4-1545-7480-9000-699ddc9b638b:0","window_number":0,"context_window_id":"01a2aef4-1547-74c2-abb9-2ba8b12f8e80","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-155e-7953-91b2-90737526712f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231561574,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1545-7480-9000-699ddc9b638b]
      session-id: [01a2aef4-1545-7480-9000-699ddc9b638b]
      thread-id: [01a2aef4-1545-7480-9000-699ddc9b638b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1545-7480-9000-699ddc9b638b","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2aef4-155e-7953-91b2-90737526712f","x-codex-window-id":"01a2aef4-1545-7480-9000-699ddc9b638b:0","x-codex-installation-id":"[removed]","turn_id":"01a2aef4-155e-7953-91b2-90737526712f","session_id":"01a2aef4-1545-7480-9000-699ddc9b638b","thread_id":"01a2aef4-1545-7480-9000-699ddc9b638b","x-codex-turn-metadata":{"$piece":"8"}}}'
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
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef4-156e-7350-af22-e0fd4d0996ba","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#36:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef4-156e-7350-af22-e10e0f700bdd","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-155e-7953-91b2-90737526712f","create_time":1798231561.582521,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef4-156e-7350-af22-e11c75d38d07","role":"developer","content":[{"type":"input_text","text":"[[text#58:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-155e-7953-91b2-90737526712f","create_time":1798231561.5825226,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2aef4-156e-7350-af22-e12fed544223","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-155e-7953-91b2-90737526712f","create_time":1798231561.5825238,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef4-156e-7350-af22-e133d7462e66","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-155e-7953-91b2-90737526712f","create_time":1798231561.5825248,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef4-156e-7350-af22-e145f287243f","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#63:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-155e-7953-91b2-90737526712f","create_time":1798231561.582526,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef4-156e-7350-af22-e16a87450d01","role":"user","content":[{"type":"input_text","text":"[[text#64:475]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-155e-7953-91b2-90737526712f","create_time":1798231561.5827022,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-1545-7480-9000-699ddc9b638b\",\"thread_id\":\"01a2aef4-1545-7480-9000-699ddc9b638b\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-155e-7953-91b2-90737526712f\",\"window_id\":\"01a2aef4-1545-7480-9000-699ddc9b638b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-1547-74c2-abb9-2ba8b12f8e80\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-155e-7953-91b2-90737526712f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231561574,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-1545-7480-9000-699ddc9b638b:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1545-7480-9000-699ddc9b638b","thread_id":"01a2aef4-1545-7480-9000-699ddc9b638b","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-155e-7953-91b2-90737526712f","window_id":"01a2aef4-1545-7480-9000-699ddc9b638b:0","window_number":0,"context_window_id":"01a2aef4-1547-74c2-abb9-2ba8b12f8e80","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-155e-7953-91b2-90737526712f","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231561574,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1545-7480-9000-699ddc9b638b]
      session-id: [01a2aef4-1545-7480-9000-699ddc9b638b]
      thread-id: [01a2aef4-1545-7480-9000-699ddc9b638b]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1545-7480-9000-699ddc9b638b","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#35:135]]","name":"codex_output_schema"}},"client_metadata":{"root_turn_id":"01a2aef4-155e-7953-91b2-90737526712f","x-codex-window-id":"01a2aef4-1545-7480-9000-699ddc9b638b:0","x-codex-installation-id":"[removed]","turn_id":"01a2aef4-155e-7953-91b2-90737526712f","session_id":"01a2aef4-1545-7480-9000-699ddc9b638b","thread_id":"01a2aef4-1545-7480-9000-699ddc9b638b","x-codex-turn-metadata":{"$piece":"9"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_11926e49647e4ac3a266fd9a0decd29c\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_93d68c6781454db1b31332ff8a3f737d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_93d68c6781454db1b31332ff8a3f737d\",\"delta\":\"[[text#65:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_93d68c6781454db1b31332ff8a3f737d\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#65:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_11926e49647e4ac3a266fd9a0decd29c\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-1545-7480-9000-699ddc9b638b\",\"thread_id\":\"01a2aef4-1545-7480-9000-699ddc9b638b\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-155e-7953-91b2-90737526712f\",\"window_id\":\"01a2aef4-1545-7480-9000-699ddc9b638b:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-1547-74c2-abb9-2ba8b12f8e80\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-155e-7953-91b2-90737526712f\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231561574,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Design a new consensus protocol. @tier:demanding @effort:xhigh"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1058, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "demanding", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.01, "demanding": 0.96}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "xhigh", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.01, "xhigh": 0.96, "max": 0.01}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Design a new consensus protocol. @tier:demanding @effort:xhigh
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 503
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
      x-codex-window-id: ['01a2aef4-1299-7a73-8766-4b801982d7d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","window_id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","window_number":0,"context_window_id":"01a2aef4-12a6-7ef0-bb0b-f57950bda76b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231561190,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      session-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      thread-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1299-7a73-8766-4b801982d7d4","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"17"},"x-codex-installation-id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","x-codex-window-id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","root_turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649"}}'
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
        conversation: 01a2aef4-1299-7a73-8766-4b801982d7d4
        action: start
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {10: '{"type":"additional_tools","id":"at_01a2aef4-146a-78e3-af5b-eb65a6ab050c","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#66:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#67:556]]","strict":false,"parameters":"[[json#68:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 11: '{"type":"message","id":"msg_01a2aef4-146a-78e3-af5b-eb7e7849628c","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","create_time":1798231561.3228157,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 12: '{"type":"message","id":"msg_01a2aef4-146a-78e3-af5b-eb864537479e","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","create_time":1798231561.3228173,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 13: '{"type":"message","id":"msg_01a2aef4-146a-78e3-af5b-eb9472b83972","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","create_time":1798231561.3228185,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 14: '{"type":"message","id":"msg_01a2aef4-146a-78e3-af5b-eba9b2ce7d93","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","create_time":1798231561.3228195,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 15: '{"type":"message","id":"msg_01a2aef4-146a-78e3-af5b-ebb183bd749c","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#72:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","create_time":1798231561.3228223,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 16: '{"type":"message","id":"msg_01a2aef4-14a1-7592-88bc-be0b67ad7022","role":"user","content":[{"type":"input_text","text":"Design a new consensus protocol. @tier:demanding @effort:xhigh"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","create_time":1798231561.3775434,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 17: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"thread_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649\",\"window_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-12a6-7ef0-bb0b-f57950bda76b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231561190,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-1299-7a73-8766-4b801982d7d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","window_id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","window_number":0,"context_window_id":"01a2aef4-12a6-7ef0-bb0b-f57950bda76b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231561190,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      session-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      thread-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"10,18,12-16,19"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1299-7a73-8766-4b801982d7d4","text":{"verbosity":"low"},"client_metadata":{"x-codex-turn-metadata":{"$piece":"20"},"x-codex-installation-id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","x-codex-window-id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","root_turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_b901db5a87044612a89bcd72b229fdde\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_64367c1cff7d43b3866b216cb867cb51\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_64367c1cff7d43b3866b216cb867cb51\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_64367c1cff7d43b3866b216cb867cb51\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_b901db5a87044612a89bcd72b229fdde\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {18: '{"type":"message","id":"msg_01a2aef4-146a-78e3-af5b-eb7e7849628c","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","create_time":1798231561.3228157,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 19: '{"type":"configuration_update","reasoning":{"effort":"xhigh"}}', 20: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"thread_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649\",\"window_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-12a6-7ef0-bb0b-f57950bda76b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231561190,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-1299-7a73-8766-4b801982d7d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","window_id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","window_number":0,"context_window_id":"01a2aef4-12a6-7ef0-bb0b-f57950bda76b","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231562680,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      session-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      thread-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"10-16,21-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1299-7a73-8766-4b801982d7d4","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","x-codex-installation-id":"[removed]","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","root_turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: compaction
        evidence: compaction
        conversation: 01a2aef4-1299-7a73-8766-4b801982d7d4
        action: keep
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input]
    pieces: {21: '{"type":"message","id":"msg_switchboard_019694c65dce5d4cb04e3fe99093f7ee","role":"assistant","content":[{"type":"output_text","text":"[[text#73:59]]"}],"phase":"partial_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","content_item_kinds":["unknown"]}}', 22: '{"type":"message","id":"msg_64367c1cff7d43b3866b216cb867cb51","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-13dd-7bb3-a3a7-5f9d843dd649","content_item_kinds":["unknown"]}}', 23: '{"type":"compaction_trigger"}', 24: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"thread_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f\",\"window_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4:0\",\"window_number\":0,\"context_window_id\":\"01a2aef4-12a6-7ef0-bb0b-f57950bda76b\",\"request_kind\":\"compaction\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f\",\"thread_source\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231562680,\"analytics_enabled\":false,\"compaction\":{\"trigger\":\"manual\",\"reason\":\"user_requested\",\"implementation\":\"responses_compaction_v2\",\"phase\":\"standalone_turn\",\"strategy\":\"memento\"}}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-1299-7a73-8766-4b801982d7d4:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","window_id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","window_number":0,"context_window_id":"01a2aef4-12a6-7ef0-bb0b-f57950bda76b","request_kind":"compaction","history_initialization":"new","root_turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","thread_source":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231562680,"analytics_enabled":false,"compaction":{"trigger":"manual","reason":"user_requested","implementation":"responses_compaction_v2","phase":"standalone_turn","strategy":"memento"}}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      session-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      thread-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"10,18,12-16,19,22-23"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1299-7a73-8766-4b801982d7d4","text":{"verbosity":"low"},"client_metadata":{"x-codex-window-id":"01a2aef4-1299-7a73-8766-4b801982d7d4:0","turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","x-codex-installation-id":"[removed]","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","root_turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","x-codex-turn-metadata":{"$piece":"24"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2984d7d3a19546c59b0735b506a87e66\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"compaction\",\"id\":\"cmp_94f578f8c8154b7cb3059d25f4e8baac\",\"encrypted_content\":\"[[text#74:12]]\"}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2984d7d3a19546c59b0735b506a87e66\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 187, 298]
    notes:
      id: 3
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
      x-codex-window-id: ['01a2aef4-1299-7a73-8766-4b801982d7d4:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","window_id":"01a2aef4-1299-7a73-8766-4b801982d7d4:1","window_number":1,"context_window_id":"01a2aef4-1a82-79a0-81c4-e90bbf372a17","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231563083,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      session-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      thread-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"25-30,16,31-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1299-7a73-8766-4b801982d7d4","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","x-codex-window-id":"01a2aef4-1299-7a73-8766-4b801982d7d4:1","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","root_turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","x-codex-turn-metadata":{"$piece":"33"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2aef4-1299-7a73-8766-4b801982d7d4
        action: follow
        model: gpt-6-astra
        effort: xhigh
        rewritten: [model, reasoning.effort, service_tier, input, x-codex-turn-metadata, client_metadata]
    pieces: {25: '{"type":"additional_tools","id":"at_01a2aef4-1a82-79a0-81c4-e9196fd0d055","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#66:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#37:175]]\n"}},{"type":"function","name":"wait","description":"[[text#38:769]]","strict":false,"parameters":"[[json#39:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#67:556]]","strict":false,"parameters":"[[json#68:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#40:145]]","strict":false,"parameters":"[[json#41:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#42:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#43:143]]","strict":false,"parameters":"[[json#44:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#45:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#46:232]]","strict":false,"parameters":"[[json#47:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#48:136]]","strict":false,"parameters":"[[json#49:189]]"},{"type":"function","name":"list_agents","description":"[[text#50:88]]","strict":false,"parameters":"[[json#51:187]]"},{"type":"function","name":"send_message","description":"[[text#52:105]]","strict":false,"parameters":"[[json#53:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#54:1121]]","strict":false,"parameters":"[[json#55:748]]"},{"type":"function","name":"wait_agent","description":"[[text#56:383]]","strict":false,"parameters":"[[json#57:174]]"}]}]}', 26: '{"type":"message","id":"msg_01a2aef4-1a82-79a0-81c4-e927947d633f","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 27: '{"type":"message","id":"msg_01a2aef4-1a82-79a0-81c4-e93d1ee240ce","role":"developer","content":[{"type":"input_text","text":"[[text#69:588]]"},{"type":"input_text","text":"[[text#70:4070+96]]"},{"type":"input_text","text":"[[text#71:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 28: '{"type":"message","id":"msg_01a2aef4-1a82-79a0-81c4-e94ebdfd1d59","role":"developer","content":[{"type":"input_text","text":"[[text#59:18]][[text#17:1100]]\n\n[[text#60:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 29: '{"type":"message","id":"msg_01a2aef4-1a82-79a0-81c4-e9572177628e","role":"developer","content":[{"type":"input_text","text":"[[text#61:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 30: '{"type":"message","id":"msg_01a2aef4-1a82-79a0-81c4-e9621bb10e17","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#62:24]]</cwd>\n  [[text#72:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 31: '{"type":"compaction","id":"cmp_94f578f8c8154b7cb3059d25f4e8baac","encrypted_content":"[[text#74:12]]"}', 32: '{"type":"message","id":"msg_01a2aef4-1baf-74b3-8320-723310624bd3","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","create_time":1798231563.1831007,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 33: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"thread_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-1b37-7420-9830-78d610ad9520\",\"window_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4:1\",\"window_number\":1,\"context_window_id\":\"01a2aef4-1a82-79a0-81c4-e90bbf372a17\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-1b37-7420-9830-78d610ad9520\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231563083,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef4-1299-7a73-8766-4b801982d7d4:1']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","agent_name":"[[text#34:5]]","turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","window_id":"01a2aef4-1299-7a73-8766-4b801982d7d4:1","window_number":1,"context_window_id":"01a2aef4-1a82-79a0-81c4-e90bbf372a17","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231563083,"analytics_enabled":false,"model":"gpt-6-astra","reasoning_effort":"xhigh","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      session-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      thread-id: [01a2aef4-1299-7a73-8766-4b801982d7d4]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-astra","stream":true,"input":[{"$piece":"25,34,27-30,16,19,31-32"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"xhigh","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef4-1299-7a73-8766-4b801982d7d4","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","session_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","x-codex-window-id":"01a2aef4-1299-7a73-8766-4b801982d7d4:1","thread_id":"01a2aef4-1299-7a73-8766-4b801982d7d4","root_turn_id":"01a2aef4-1b37-7420-9830-78d610ad9520","x-codex-turn-metadata":{"$piece":"35"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-astra]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_a1e6b4ec51eb4e4584e8b5beed09f517\",\"model\":\"gpt-6-astra\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_33d4132fbe8e47b1b86713ed24865801\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_33d4132fbe8e47b1b86713ed24865801\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_33d4132fbe8e47b1b86713ed24865801\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_a1e6b4ec51eb4e4584e8b5beed09f517\",\"model\":\"gpt-6-astra\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [139, 204, 154, 249, 298]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {34: '{"type":"message","id":"msg_01a2aef4-1a82-79a0-81c4-e927947d633f","role":"developer","content":[{"type":"input_text","text":"[[text#23:21174+230]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef4-19b2-7ed3-a22b-e693ae3ad35f","content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 35: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"thread_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef4-1b37-7420-9830-78d610ad9520\",\"window_id\":\"01a2aef4-1299-7a73-8766-4b801982d7d4:1\",\"window_number\":1,\"context_window_id\":\"01a2aef4-1a82-79a0-81c4-e90bbf372a17\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef4-1b37-7420-9830-78d610ad9520\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231563083,\"analytics_enabled\":false,\"model\":\"gpt-6-astra\",\"reasoning_effort\":\"xhigh\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1056, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.95, "probabilities": {"low": 0.96, "medium": 0.01, "high": 0.01, "xhigh": 0.01, "max": 0.01}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 90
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
      verdict: {tier: routine, reason: pinned}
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
