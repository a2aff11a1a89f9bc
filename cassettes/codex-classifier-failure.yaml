begin: cassette
version: 1
metadata:
  format: 1
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.1.0
  recordedAt: '2026-12-25T20:45:49Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: With no credit at the classifier, a Codex task takes the fallback route.
  expect:
    routes:
    - first gpt-6-sol / high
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
    uri: http://state.test/01a2aef3-f00c-7af2-987f-dacf2d08f842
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
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @jev:402"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 402, message: Payment Required}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @jev:402
        effortModels: [gpt-6-luna, gpt-6-sol, gpt-6-astra]
        ms: 928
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
      verdict: {reason: classifier-unavailable, failure: no-credit}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef3-f00c-7af2-987f-dacf2d08f842:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","thread_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","window_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842:0","window_number":0,"context_window_id":"01a2aef3-f016-7483-abca-cbdbc3b57361","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231552146,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef3-f00c-7af2-987f-dacf2d08f842]
      session-id: [01a2aef3-f00c-7af2-987f-dacf2d08f842]
      thread-id: [01a2aef3-f00c-7af2-987f-dacf2d08f842]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef3-f00c-7af2-987f-dacf2d08f842","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","x-codex-turn-metadata":{"$piece":"8"},"x-codex-window-id":"01a2aef3-f00c-7af2-987f-dacf2d08f842:0","x-codex-installation-id":"[removed]","thread_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","root_turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 1
      outcome:
        kind: first
        evidence: first prompt
        conversation: 01a2aef3-f00c-7af2-987f-dacf2d08f842
        action: start
        model: gpt-6-sol
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
    pieces: {1: '{"type":"additional_tools","id":"at_01a2aef3-f138-7891-8959-cf919dc0fdae","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#35:16021+421]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#36:175]]\n"}},{"type":"function","name":"wait","description":"[[text#37:769]]","strict":false,"parameters":"[[json#38:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#39:556]]","strict":false,"parameters":"[[json#40:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#41:145]]","strict":false,"parameters":"[[json#42:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#43:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#44:143]]","strict":false,"parameters":"[[json#45:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#46:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#47:232]]","strict":false,"parameters":"[[json#48:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#49:136]]","strict":false,"parameters":"[[json#50:189]]"},{"type":"function","name":"list_agents","description":"[[text#51:88]]","strict":false,"parameters":"[[json#52:187]]"},{"type":"function","name":"send_message","description":"[[text#53:105]]","strict":false,"parameters":"[[json#54:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#55:1121]]","strict":false,"parameters":"[[json#56:748]]"},{"type":"function","name":"wait_agent","description":"[[text#57:383]]","strict":false,"parameters":"[[json#58:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2aef3-f138-7891-8959-cfacb60c16a7","role":"developer","content":[{"type":"input_text","text":"[[text#28:17792+205]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","create_time":1798231552.3122404,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2aef3-f138-7891-8959-cfb53f75568c","role":"developer","content":[{"type":"input_text","text":"[[text#59:588]]"},{"type":"input_text","text":"[[text#60:4070+96]]"},{"type":"input_text","text":"[[text#61:121]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","create_time":1798231552.312242,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 4: '{"type":"message","id":"msg_01a2aef3-f138-7891-8959-cfcca3da497d","role":"developer","content":[{"type":"input_text","text":"[[text#62:18]][[text#17:1100]]\n\n[[text#63:1280]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","create_time":1798231552.3122432,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2aef3-f138-7891-8959-cfdfbfc33862","role":"developer","content":[{"type":"input_text","text":"[[text#64:271]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","create_time":1798231552.3122444,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2aef3-f138-7891-8959-cfe67997d869","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#65:24]]</cwd>\n  [[text#66:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","create_time":1798231552.3122454,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2aef3-f1c6-79a1-9d2e-c3ca7f4a3a47","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @jev:402"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","create_time":1798231552.4545956,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef3-f00c-7af2-987f-dacf2d08f842\",\"thread_id\":\"01a2aef3-f00c-7af2-987f-dacf2d08f842\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef3-f08e-70c1-83f0-a4fc47f6a045\",\"window_id\":\"01a2aef3-f00c-7af2-987f-dacf2d08f842:0\",\"window_number\":0,\"context_window_id\":\"01a2aef3-f016-7483-abca-cbdbc3b57361\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef3-f08e-70c1-83f0-a4fc47f6a045\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231552146,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2aef3-f00c-7af2-987f-dacf2d08f842:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","thread_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","agent_name":"[[text#34:5]]","turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","window_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842:0","window_number":0,"context_window_id":"01a2aef3-f016-7483-abca-cbdbc3b57361","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","thread_source":"user","turn_trigger":"exec","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798231552146,"analytics_enabled":false,"model":"gpt-6-sol","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2aef3-f00c-7af2-987f-dacf2d08f842]
      session-id: [01a2aef3-f00c-7af2-987f-dacf2d08f842]
      thread-id: [01a2aef3-f00c-7af2-987f-dacf2d08f842]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex_exec]
      user-agent: [codex_exec/0.177.3 (Debian 12.0.0; x86_64) xterm-256color (codex_exec; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-sol","stream":true,"input":[{"$piece":"1,9,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2aef3-f00c-7af2-987f-dacf2d08f842","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","x-codex-turn-metadata":{"$piece":"10"},"x-codex-window-id":"01a2aef3-f00c-7af2-987f-dacf2d08f842:0","x-codex-installation-id":"[removed]","thread_id":"01a2aef3-f00c-7af2-987f-dacf2d08f842","turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","root_turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_31daf34797c24be4bf5710f36f1cb091\",\"model\":\"gpt-6-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_b27efb79f9f64b3e9c5277e1b0ed13f4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_b27efb79f9f64b3e9c5277e1b0ed13f4\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_b27efb79f9f64b3e9c5277e1b0ed13f4\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_31daf34797c24be4bf5710f36f1cb091\",\"model\":\"gpt-6-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":100,\"output_tokens\":5,\"total_tokens\":105,\"input_tokens_details\":{\"cached_tokens\":40,\"cache_write_tokens\":20}}}}\n\n"
    chunks: [137, 204, 154, 249, 296]
    notes:
      id: 1
      delivery:
        status: 200
        usage: {totalInputTokens: 100, cachedInputTokens: 40, cacheWriteTokens: 20, outputTokens: 5}
    pieces: {9: '{"type":"message","id":"msg_01a2aef3-f138-7891-8959-cfacb60c16a7","role":"developer","content":[{"type":"input_text","text":"[[text#27:18747+208]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2aef3-f08e-70c1-83f0-a4fc47f6a045","create_time":1798231552.3122404,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 10: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2aef3-f00c-7af2-987f-dacf2d08f842\",\"thread_id\":\"01a2aef3-f00c-7af2-987f-dacf2d08f842\",\"agent_name\":\"[[text#34:5]]\",\"turn_id\":\"01a2aef3-f08e-70c1-83f0-a4fc47f6a045\",\"window_id\":\"01a2aef3-f00c-7af2-987f-dacf2d08f842:0\",\"window_number\":0,\"context_window_id\":\"01a2aef3-f016-7483-abca-cbdbc3b57361\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2aef3-f08e-70c1-83f0-a4fc47f6a045\",\"thread_source\":\"user\",\"turn_trigger\":\"exec\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798231552146,\"analytics_enabled\":false,\"model\":\"gpt-6-sol\",\"reasoning_effort\":\"high\"}"'}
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
