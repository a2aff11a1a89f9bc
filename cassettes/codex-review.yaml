begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:23:53Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: /review before any task uses the uncertain profile and pins nothing, so the first task still picks the route.
  expect:
    routes:
    - first gpt-6-luna / low
    also:
    - review gpt-6-sol / high
    classifierCalls: 1
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"version":1,"id":"default-v0.3","lineup":"default","enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"codex-sol"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"low","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-5.6-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6-sol","defaultReasoning":"high","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"files":{"codex-models.json":{"models":[{"slug":"gpt-6-sol","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#27:18747+208]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#27:18747+208]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#22:5737+40]]","instructions_template":"[[text#28:17792+205]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#15:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#5:222]]<collaboration_mode>...</collaboration_mode>[[text#24:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#16:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#17:1100]]\n","subagent":"[[text#18:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#10:926]]","guidance_message":"[[text#11:1596]]\n","auto_compact_fallback_prompt":"[[text#12:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#19:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#25:11228+125]]\n","computer_use":"[[text#25:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#28:17792+205]]\n"}]},"codex-wire.json":{"set":[]}}}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","thread_id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","window_id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0","window_number":0,"context_window_id":"01a2aedf-d7f6-7c30-9308-ab357fdf76b2","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","parent_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","root_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","subagent_kind":"review","thread_source":"subagent","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230235138,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-codex-parent-thread-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      x-openai-subagent: [review]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-d7f6-7c30-9308-ab41a9d963c7]
      session-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      thread-id: [01a2aedf-d7f6-7c30-9308-ab41a9d963c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-5"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-d70f-7f31-9ca5-edb702e46509","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7","x-openai-subagent":"review","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","x-codex-parent-thread-id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","parent_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","root_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","x-codex-turn-metadata":{"$piece":"6"},"turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","x-codex-window-id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: review
        evidence: review subagent
        conversation: 01a2aedf-d70f-7f31-9ca5-edb702e46509
        action: borrow_or_uncertain
        model: gpt-6-sol
        effort: high
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aedf-d811-7262-8853-98642f674383","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:10413+288]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"}]},{"type":"namespace","name":"clock","description":"[[text#39:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#40:143]]","strict":false,"parameters":"[[json#41:201]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aedf-d811-7262-8853-987a0ff4db9b","role":"developer","content":[{"type":"input_text","text":"[[text#42:7665+163]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","create_time":1798230235.1535165,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aedf-d811-7262-8853-9889293a96d4","role":"developer","content":[{"type":"input_text","text":"[[text#43:588]]"},{"type":"input_text","text":"[[text#44:529]]"},{"type":"input_text","text":"[[text#45:99]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","create_time":1798230235.1535182,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aedf-d811-7262-8853-9896ab6f1724","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#46:24]]</cwd>\n  [[text#47:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","create_time":1798230235.1535194,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 5: '{"type":"message","id":"msg_01a2aedf-d82c-7c82-bd78-4ae73ecf899d","role":"user","content":[{"type":"input_text","text":"Check the locking."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","create_time":1798230235.1807272,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 6: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"thread_id\":\"01a2aedf-d7f6-7c30-9308-ab41a9d963c7\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-d7fe-7ec2-b432-0884eb7834d4\",\"window_id\":\"01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-d7f6-7c30-9308-ab357fdf76b2\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"parent_turn_id\":\"01a2aedf-d79e-7b81-933d-1c70a5e7f820\",\"root_turn_id\":\"01a2aedf-d79e-7b81-933d-1c70a5e7f820\",\"subagent_kind\":\"review\",\"thread_source\":\"subagent\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230235138,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","thread_id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","window_id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0","window_number":0,"context_window_id":"01a2aedf-d7f6-7c30-9308-ab357fdf76b2","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","parent_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","root_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","subagent_kind":"review","thread_source":"subagent","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230235138,"analytics_enabled":false,"model":"gpt-6-sol","reasoning_effort":"high"}']
      x-codex-parent-thread-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      x-openai-subagent: [review]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-d7f6-7c30-9308-ab41a9d963c7]
      session-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      thread-id: [01a2aedf-d7f6-7c30-9308-ab41a9d963c7]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-sol","stream":true,"input":[{"$piece":"1-5"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-d70f-7f31-9ca5-edb702e46509","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7","x-openai-subagent":"review","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","x-codex-parent-thread-id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","parent_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","root_turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","x-codex-turn-metadata":{"$piece":"7"},"turn_id":"01a2aedf-d7fe-7ec2-b432-0884eb7834d4","x-codex-window-id":"01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_2d16a131c17f4486ad3633feb57982da\",\"model\":\"gpt-6-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_29bbcfc9d1c84f41909594c3efd887f6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_29bbcfc9d1c84f41909594c3efd887f6\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_29bbcfc9d1c84f41909594c3efd887f6\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_2d16a131c17f4486ad3633feb57982da\",\"model\":\"gpt-6-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [137, 204, 154, 249, 296]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {7: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"thread_id\":\"01a2aedf-d7f6-7c30-9308-ab41a9d963c7\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-d7fe-7ec2-b432-0884eb7834d4\",\"window_id\":\"01a2aedf-d7f6-7c30-9308-ab41a9d963c7:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-d7f6-7c30-9308-ab357fdf76b2\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"parent_turn_id\":\"01a2aedf-d79e-7b81-933d-1c70a5e7f820\",\"root_turn_id\":\"01a2aedf-d79e-7b81-933d-1c70a5e7f820\",\"subagent_kind\":\"review\",\"thread_source\":\"subagent\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230235138,\"analytics_enabled\":false,\"model\":\"gpt-6-sol\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-d86f-7143-b298-fee54f131bd3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","thread_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","window_id":"01a2aedf-d86f-7143-b298-fee54f131bd3:0","window_number":0,"context_window_id":"01a2aedf-d872-7080-bfc8-ed9463593696","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230235267,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-d86f-7143-b298-fee54f131bd3]
      session-id: [01a2aedf-d86f-7143-b298-fee54f131bd3]
      thread-id: [01a2aedf-d86f-7143-b298-fee54f131bd3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"8-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-d86f-7143-b298-fee54f131bd3","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#48:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aedf-d86f-7143-b298-fee54f131bd3:0","session_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","root_turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","x-codex-turn-metadata":{"$piece":"15"}}}'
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
    pieces: {8: '{"type":"additional_tools","id":"at_01a2aedf-d889-7602-8322-1c81cf2d3738","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#49:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#39:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#40:143]]","strict":false,"parameters":"[[json#41:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#52:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#53:232]]","strict":false,"parameters":"[[json#54:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#55:136]]","strict":false,"parameters":"[[json#56:189]]"},{"type":"function","name":"list_agents","description":"[[text#57:88]]","strict":false,"parameters":"[[json#58:187]]"},{"type":"function","name":"send_message","description":"[[text#59:105]]","strict":false,"parameters":"[[json#60:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#61:1121]]","strict":false,"parameters":"[[json#62:748]]"},{"type":"function","name":"wait_agent","description":"[[text#63:383]]","strict":false,"parameters":"[[json#64:174]]"}]}]}', 9: '{"type":"message","id":"msg_01a2aedf-d889-7602-8322-1c96325d25b3","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","create_time":1798230235.2736716,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '{"type":"message","id":"msg_01a2aedf-d889-7602-8322-1ca4b563414f","role":"developer","content":[{"type":"input_text","text":"[[text#65:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","create_time":1798230235.2736733,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '{"type":"message","id":"msg_01a2aedf-d889-7602-8322-1cb2bac9a46e","role":"developer","content":[{"type":"input_text","text":"[[text#66:18]][[text#17:1100]]\n\n[[text#67:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","create_time":1798230235.2736745,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 12: '{"type":"message","id":"msg_01a2aedf-d889-7602-8322-1cc8f80d8836","role":"developer","content":[{"type":"input_text","text":"[[text#68:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","create_time":1798230235.2736754,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 13: '{"type":"message","id":"msg_01a2aedf-d889-7602-8322-1cdb0f1fdee6","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#46:24]]</cwd>\n  [[text#69:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","create_time":1798230235.2736764,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2aedf-d889-7602-8322-1cfc377ddeab","role":"user","content":[{"type":"input_text","text":"[[text#70:431]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","create_time":1798230235.2739089,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 15: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-d86f-7143-b298-fee54f131bd3\",\"thread_id\":\"01a2aedf-d86f-7143-b298-fee54f131bd3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-d87f-7c93-92dc-6c36509fa0a2\",\"window_id\":\"01a2aedf-d86f-7143-b298-fee54f131bd3:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-d872-7080-bfc8-ed9463593696\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-d87f-7c93-92dc-6c36509fa0a2\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230235267,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-d86f-7143-b298-fee54f131bd3:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","thread_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","window_id":"01a2aedf-d86f-7143-b298-fee54f131bd3:0","window_number":0,"context_window_id":"01a2aedf-d872-7080-bfc8-ed9463593696","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230235267,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-d86f-7143-b298-fee54f131bd3]
      session-id: [01a2aedf-d86f-7143-b298-fee54f131bd3]
      thread-id: [01a2aedf-d86f-7143-b298-fee54f131bd3]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"8-14"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-d86f-7143-b298-fee54f131bd3","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#48:135]]","name":"codex_output_schema"}},"client_metadata":{"thread_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2aedf-d86f-7143-b298-fee54f131bd3:0","session_id":"01a2aedf-d86f-7143-b298-fee54f131bd3","turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","root_turn_id":"01a2aedf-d87f-7c93-92dc-6c36509fa0a2","x-codex-turn-metadata":{"$piece":"16"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_f44c08bb052645a1a8320cd6bb61593d\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_4d5bde4d351c455ca7ba9c6aacdee560\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_4d5bde4d351c455ca7ba9c6aacdee560\",\"delta\":\"[[text#71:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_4d5bde4d351c455ca7ba9c6aacdee560\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#71:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_f44c08bb052645a1a8320cd6bb61593d\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 153, 248, 297]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {16: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-d86f-7143-b298-fee54f131bd3\",\"thread_id\":\"01a2aedf-d86f-7143-b298-fee54f131bd3\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-d87f-7c93-92dc-6c36509fa0a2\",\"window_id\":\"01a2aedf-d86f-7143-b298-fee54f131bd3:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-d872-7080-bfc8-ed9463593696\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-d87f-7c93-92dc-6c36509fa0a2\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230235267,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\"}"'}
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
      id: 3
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 167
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
      x-codex-window-id: ['01a2aedf-d70f-7f31-9ca5-edb702e46509:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","thread_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","window_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509:0","window_number":0,"context_window_id":"01a2aedf-d710-7792-986f-9ff6efb66014","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230235623,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      session-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      thread-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"service_tier":"priority","input":[{"$piece":"17-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-d70f-7f31-9ca5-edb702e46509","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","thread_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","x-codex-window-id":"01a2aedf-d70f-7f31-9ca5-edb702e46509:0","root_turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","x-codex-turn-metadata":{"$piece":"26"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aedf-d70f-7f31-9ca5-edb702e46509
        action: start
        model: gpt-6-luna
        effort: low
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {17: '{"type":"message","id":"msg_01a2aedf-d91a-77f2-b90f-2c38ac70ace7","role":"user","content":[{"type":"input_text","text":"<user_action>\n  [[text#72:217]]\n  </user_action>\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","create_time":1798230235.4187207,"content_item_kinds":["unknown"]}}', 18: '{"type":"message","id":"msg_01a2aedf-d92b-7e82-a4dc-85b250892bed","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d79e-7b81-933d-1c70a5e7f820","content_item_kinds":["unknown"]}}', 19: '{"type":"additional_tools","id":"at_01a2aedf-da07-7123-84e2-54ec1644bf42","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#73:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#74:556]]","strict":false,"parameters":"[[json#75:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#50:145]]","strict":false,"parameters":"[[json#51:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#39:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#40:143]]","strict":false,"parameters":"[[json#41:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#52:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#53:232]]","strict":false,"parameters":"[[json#54:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#55:136]]","strict":false,"parameters":"[[json#56:189]]"},{"type":"function","name":"list_agents","description":"[[text#57:88]]","strict":false,"parameters":"[[json#58:187]]"},{"type":"function","name":"send_message","description":"[[text#59:105]]","strict":false,"parameters":"[[json#60:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#61:1121]]","strict":false,"parameters":"[[json#62:748]]"},{"type":"function","name":"wait_agent","description":"[[text#63:383]]","strict":false,"parameters":"[[json#64:174]]"}]}]}', 20: '{"type":"message","id":"msg_01a2aedf-da07-7123-84e2-54f75b48c916","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","create_time":1798230235.6556072,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 21: '{"type":"message","id":"msg_01a2aedf-da07-7123-84e2-550415fabb0a","role":"developer","content":[{"type":"input_text","text":"[[text#43:588]]"},{"type":"input_text","text":"[[text#76:4070+96]]"},{"type":"input_text","text":"[[text#77:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","create_time":1798230235.655609,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 22: '{"type":"message","id":"msg_01a2aedf-da07-7123-84e2-551cc5dca29d","role":"developer","content":[{"type":"input_text","text":"[[text#66:18]][[text#17:1100]]\n\n[[text#67:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","create_time":1798230235.65561,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 23: '{"type":"message","id":"msg_01a2aedf-da07-7123-84e2-552f6a727144","role":"developer","content":[{"type":"input_text","text":"[[text#68:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","create_time":1798230235.655611,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 24: '{"type":"message","id":"msg_01a2aedf-da07-7123-84e2-553ff6532e0a","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#46:24]]</cwd>\n  [[text#47:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","create_time":1798230235.6556122,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 25: '{"type":"message","id":"msg_01a2aedf-da42-7b41-b839-0bf97c697243","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","create_time":1798230235.7149065,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 26: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"thread_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad\",\"window_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-d710-7792-986f-9ff6efb66014\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230235623,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aedf-d70f-7f31-9ca5-edb702e46509:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","thread_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","agent_name":"[[text#34:5]]","turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","window_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509:0","window_number":0,"context_window_id":"01a2aedf-d710-7792-986f-9ff6efb66014","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798230235623,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"low","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      session-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      thread-id: [01a2aedf-d70f-7f31-9ca5-edb702e46509]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"service_tier":"priority","input":[{"$piece":"17-25"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"low","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aedf-d70f-7f31-9ca5-edb702e46509","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","session_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","thread_id":"01a2aedf-d70f-7f31-9ca5-edb702e46509","x-codex-window-id":"01a2aedf-d70f-7f31-9ca5-edb702e46509:0","root_turn_id":"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad","x-codex-turn-metadata":{"$piece":"27"},"x-codex-installation-id":"[removed]"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_5c0ada4a95fd43e9baa7e4f5d785d3a4\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_681707f8afe249fb921e335c2c5782e8\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_681707f8afe249fb921e335c2c5782e8\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_681707f8afe249fb921e335c2c5782e8\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_5c0ada4a95fd43e9baa7e4f5d785d3a4\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [138, 204, 154, 249, 297]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {27: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"thread_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad\",\"window_id\":\"01a2aedf-d70f-7f31-9ca5-edb702e46509:0\",\"window_number\":0,\"context_window_id\":\"01a2aedf-d710-7792-986f-9ff6efb66014\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aedf-d9da-7fb2-89b3-4dcdff29b9ad\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798230235623,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"low\",\"workspace_kind\":\"projectless\"}"'}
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
