begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:47:53Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: '`exec review` has no task to classify, so it uses the uncertain profile.'
  expect:
    routes: []
    also:
    - review gpt-6-sol / high
    classifierCalls: 0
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
    uri: http://state.test/01a2aef5-d001-7642-ad98-ffd71e7be18d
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
      x-codex-window-id: ['01a2aef5-d091-78d3-b603-e27a3ead4d37:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-d001-7642-ad98-ffd71e7be18d","thread_id":"01a2aef5-d091-78d3-b603-e27a3ead4d37","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","window_id":"01a2aef5-d091-78d3-b603-e27a3ead4d37:0","window_number":0,"context_window_id":"01a2aef5-d091-78d3-b603-e265461153bb","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aef5-d001-7642-ad98-ffd71e7be18d","parent_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","root_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","subagent_kind":"review","thread_source":"subagent","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231675044,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-codex-parent-thread-id: [01a2aef5-d001-7642-ad98-ffd71e7be18d]
      x-openai-subagent: [review]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-d091-78d3-b603-e27a3ead4d37]
      session-id: [01a2aef5-d001-7642-ad98-ffd71e7be18d]
      thread-id: [01a2aef5-d091-78d3-b603-e27a3ead4d37]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-5"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-d001-7642-ad98-ffd71e7be18d","text":{"verbosity":"low"},"client_metadata":{"parent_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","x-openai-subagent":"review","x-codex-installation-id":"[removed]","root_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","x-codex-window-id":"01a2aef5-d091-78d3-b603-e27a3ead4d37:0","x-codex-parent-thread-id":"01a2aef5-d001-7642-ad98-ffd71e7be18d","thread_id":"01a2aef5-d091-78d3-b603-e27a3ead4d37","x-codex-turn-metadata":{"$piece":"6"},"session_id":"01a2aef5-d001-7642-ad98-ffd71e7be18d"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: review
        evidence: review subagent
        conversation: 01a2aef5-d001-7642-ad98-ffd71e7be18d
        action: borrow_or_uncertain
        model: gpt-6-sol
        effort: high
        rewritten: [model, reasoning.effort, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef5-d0b4-7201-b184-29ae786c9916","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:10413+288]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"}]},{"type":"namespace","name":"clock","description":"[[text#39:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#40:143]]","strict":false,"parameters":"[[json#41:201]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef5-d0b4-7201-b184-29b529f7538e","role":"developer","content":[{"type":"input_text","text":"[[text#42:7665+163]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","create_time":1798231675.0600798,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef5-d0b4-7201-b184-29cd0b347866","role":"developer","content":[{"type":"input_text","text":"[[text#43:588]]"},{"type":"input_text","text":"[[text#44:529]]"},{"type":"input_text","text":"[[text#45:82]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","create_time":1798231675.0600817,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef5-d0b4-7201-b184-29d6adac1b81","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#46:24]]</cwd>\n  [[text#47:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","create_time":1798231675.060083,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 5: '{"type":"message","id":"msg_01a2aef5-d0cc-7a91-a1cc-fdff883556fa","role":"user","content":[{"type":"input_text","text":"Check the locking."}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","create_time":1798231675.0843499,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 6: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-d001-7642-ad98-ffd71e7be18d\",\"thread_id\":\"01a2aef5-d091-78d3-b603-e27a3ead4d37\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-d0a3-7eb3-94c5-83643ce265c0\",\"window_id\":\"01a2aef5-d091-78d3-b603-e27a3ead4d37:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-d091-78d3-b603-e265461153bb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2aef5-d001-7642-ad98-ffd71e7be18d\",\"parent_turn_id\":\"01a2aef5-d037-7ee0-8810-8517263f88b6\",\"root_turn_id\":\"01a2aef5-d037-7ee0-8810-8517263f88b6\",\"subagent_kind\":\"review\",\"thread_source\":\"subagent\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231675044,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef5-d091-78d3-b603-e27a3ead4d37:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef5-d001-7642-ad98-ffd71e7be18d","thread_id":"01a2aef5-d091-78d3-b603-e27a3ead4d37","agent_name":"[[text#34:5]]","turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","window_id":"01a2aef5-d091-78d3-b603-e27a3ead4d37:0","window_number":0,"context_window_id":"01a2aef5-d091-78d3-b603-e265461153bb","request_kind":"turn","history_initialization":"new","parent_thread_id":"01a2aef5-d001-7642-ad98-ffd71e7be18d","parent_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","root_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","subagent_kind":"review","thread_source":"subagent","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231675044,"analytics_enabled":false,"model":"gpt-6-sol","reasoning_effort":"high"}']
      x-codex-parent-thread-id: [01a2aef5-d001-7642-ad98-ffd71e7be18d]
      x-openai-subagent: [review]
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef5-d091-78d3-b603-e27a3ead4d37]
      session-id: [01a2aef5-d001-7642-ad98-ffd71e7be18d]
      thread-id: [01a2aef5-d091-78d3-b603-e27a3ead4d37]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-sol","stream":true,"input":[{"$piece":"1-5"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef5-d001-7642-ad98-ffd71e7be18d","text":{"verbosity":"low"},"client_metadata":{"parent_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","turn_id":"01a2aef5-d0a3-7eb3-94c5-83643ce265c0","x-openai-subagent":"review","x-codex-installation-id":"[removed]","root_turn_id":"01a2aef5-d037-7ee0-8810-8517263f88b6","x-codex-window-id":"01a2aef5-d091-78d3-b603-e27a3ead4d37:0","x-codex-parent-thread-id":"01a2aef5-d001-7642-ad98-ffd71e7be18d","thread_id":"01a2aef5-d091-78d3-b603-e27a3ead4d37","x-codex-turn-metadata":{"$piece":"7"},"session_id":"01a2aef5-d001-7642-ad98-ffd71e7be18d"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_36f247acde144a64908ad12a8d469429\",\"model\":\"gpt-6-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_aab2d7faa4334dd082424b3810e993ad\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_aab2d7faa4334dd082424b3810e993ad\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_aab2d7faa4334dd082424b3810e993ad\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_36f247acde144a64908ad12a8d469429\",\"model\":\"gpt-6-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [137, 204, 154, 249, 296]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {7: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef5-d001-7642-ad98-ffd71e7be18d\",\"thread_id\":\"01a2aef5-d091-78d3-b603-e27a3ead4d37\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef5-d0a3-7eb3-94c5-83643ce265c0\",\"window_id\":\"01a2aef5-d091-78d3-b603-e27a3ead4d37:0\",\"window_number\":0,\"context_window_id\":\"01a2aef5-d091-78d3-b603-e265461153bb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"parent_thread_id\":\"01a2aef5-d001-7642-ad98-ffd71e7be18d\",\"parent_turn_id\":\"01a2aef5-d037-7ee0-8810-8517263f88b6\",\"root_turn_id\":\"01a2aef5-d037-7ee0-8810-8517263f88b6\",\"subagent_kind\":\"review\",\"thread_source\":\"subagent\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231675044,\"analytics_enabled\":false,\"model\":\"gpt-6-sol\",\"reasoning_effort\":\"high\"}"'}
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
