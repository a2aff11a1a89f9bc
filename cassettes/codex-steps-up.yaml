begin: cassette
version: 1
metadata:
  format: 3
  tool: codex
  cliVersion: 0.177.3
  switchboardVersion: 0.2.0
  recordedAt: '2027-01-02T12:57:07Z'
  sources:
    cli: real
    provider: scripted
    classifier: scripted
  about: Doubt leaves the routine tier, and a harder task steps up at once, however large the cache.
  expect:
    routes:
    - first gpt-6-luna / high
    - follow-up gpt-6.2-sol / medium
    - follow-up gpt-6.2-sol / high
    - follow-up gpt-6.2-sol / high
    - follow-up gpt-6.2-sol / max
    classifierCalls: 5
interactions:
- request:
    method: POST
    uri: http://session.test/started
    headers: {}
    body: '{"policy":{"minTier":null,"maxTier":null,"rules":[],"version":1,"id":"default-v0.3","lineup":"latest","allowPaidCredits":false,"followUps":"adapt","maxSwitchUsd":null,"conserveAbove":null,"compactAt":200000,"enabledTools":["claude","codex"],"excludedModels":{"codex":[]},"routing":{"codex":{"routine":"codex-luna","standard":"codex-sol-balanced","complex":"codex-sol","demanding":"codex-astra","uncertain":"baseline"}},"profiles":{"codex-luna":{"tool":"codex","model":"gpt-6-luna","defaultReasoning":"high","efforts":{"low":"medium","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-terra":{"tool":"codex","model":"gpt-6.1-terra","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol-balanced":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"medium","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-sol":{"tool":"codex","model":"gpt-6.2-sol","defaultReasoning":"max","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"max"}},"codex-astra":{"tool":"codex","model":"gpt-6.3-astra","defaultReasoning":"xhigh","efforts":{"low":"low","medium":"medium","high":"high","xhigh":"xhigh","max":"xhigh"}}},"classifier":{"timeoutMs":3000,"maxContextChars":16000,"modelMinConfidence":0.7,"effortMinConfidence":0.7,"minConfidence":null,"redact":true},"history":{"limit":20,"capturePrompts":false}},"shipped":["codex-luna","codex-terra","codex-sol-balanced","codex-sol","codex-astra"],"listed":[["gpt-6.3-astra","GPT-6.3-Astra",["low","medium","high","xhigh","max","ultra","persistent"],true],["gpt-6.2-sol","GPT-6.2-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.2-astra","GPT-6.2-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-astra","GPT-6-Astra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-sol","GPT-6.1-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6.1-terra","GPT-6.1 Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-sol","GPT-6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-6-luna","GPT-6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.6-sol","GPT-5.6-Sol",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-terra","GPT-5.6-Terra",["low","medium","high","xhigh","max","ultra"],true],["gpt-5.6-luna","GPT-5.6-Luna",["low","medium","high","xhigh","max"],true],["gpt-5.5","GPT-5.5",["low","medium","high","xhigh"],false]],"options":{"launchedMs":1798894629587},"files":{"codex-models.json":{"models":[{"slug":"gpt-6.2-sol","default_reasoning_level":"low","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"},{"slug":"gpt-6-luna","default_reasoning_level":"medium","default_service_tier":"priority","model_messages":{"persistent_instructions":"[[text#26:5737+40]]","instructions_template":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#29:612]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#30:11228+125]]\n","computer_use":"[[text#30:11228+125]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["send_user_message_async","clock"],"use_responses_lite":true,"supports_reasoning_effort_updates":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"base_instructions":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"},{"slug":"switchboard","default_reasoning_level":"auto","model_messages":{"instructions_template":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","approvals":{"on_request":null,"on_request_auto_review":"\n[[text#19:478]]","never":null,"unless_trusted":null},"collaboration_modes":{"default":"[[text#8:222]]<collaboration_mode>...</collaboration_mode>[[text#9:748]]\n","plan":null},"auto_review":{"policy":null,"policy_template":null,"rejection_instructions":"[[text#20:388]]","timeout_instructions":null},"permissions":null,"multi_agent":{"role":{"root":"[[text#21:1100]]\n","subagent":"[[text#22:1153]]\n"},"mode":null},"token_budget":{"enabled":false,"use_history_notes_extension":false,"reminder_threshold_tokens":6144,"reminder_message_template":"[[text#13:926]]","guidance_message":"[[text#14:1596]]\n","auto_compact_fallback_prompt":"[[text#15:785]]","auto_compact_fallback_buffer_tokens":16384},"guardian_v2":{"classifier_instructions":"[[text#23:3654+51]]\n"},"confirmation_policies":{"browser_use":"[[text#24:11776+126]]\n","computer_use":"[[text#24:11776+126]]\n"}},"default_reasoning_summary":"none","default_verbosity":"low","experimental_supported_tools":["request_user_input_async","send_message_to_user_async","clock","literature_search_query","multi_agent_v2_in_code_mode"],"use_responses_lite":true,"supports_reasoning_effort_updates":true,"node_repl_auto_review_required":true,"node_repl_disabled":false,"base_instructions":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n","default_service_tier":null}]},"codex-wire.json":{"set":[],"effortUpdates":true}}}'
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
    uri: http://state.test/01a2d679-bac1-7192-a1dd-91f3f5042834
    headers: {}
    body: null
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: ''}
    notes: {arrived: 2}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bf68-7451-912a-cdf2a323240a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bf68-7451-912a-cdf2a323240a","thread_id":"01a2d679-bf68-7451-912a-cdf2a323240a","agent_name":"[[text#41:5]]","turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","window_id":"01a2d679-bf68-7451-912a-cdf2a323240a:0","window_number":0,"context_window_id":"01a2d679-bf7d-77f3-b934-aadb4969b4fb","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894632920,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bf68-7451-912a-cdf2a323240a]
      session-id: [01a2d679-bf68-7451-912a-cdf2a323240a]
      thread-id: [01a2d679-bf68-7451-912a-cdf2a323240a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"1-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bf68-7451-912a-cdf2a323240a","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","root_turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","x-codex-installation-id":"[removed]","session_id":"01a2d679-bf68-7451-912a-cdf2a323240a","x-codex-turn-metadata":{"$piece":"8"},"thread_id":"01a2d679-bf68-7451-912a-cdf2a323240a","x-codex-window-id":"01a2d679-bf68-7451-912a-cdf2a323240a:0"}}'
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
    pieces: {1: '{"type":"additional_tools","id":"at_01a2d679-bfef-7432-b8d8-4383e2eccd28","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 2: '{"type":"message","id":"msg_01a2d679-bfef-7432-b8d8-43950ba0b469","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","create_time":1798894632.9436595,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 3: '{"type":"message","id":"msg_01a2d679-bfef-7432-b8d8-43ad2108379d","role":"developer","content":[{"type":"input_text","text":"[[text#67:341]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","create_time":1798894632.9436605,"content_item_kinds":["permissions.instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 4: '{"type":"message","id":"msg_01a2d679-bfef-7432-b8d8-43b3a993ca4d","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","create_time":1798894632.9436615,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 5: '{"type":"message","id":"msg_01a2d679-bfef-7432-b8d8-43ccd5debf8c","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","create_time":1798894632.9436622,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 6: '{"type":"message","id":"msg_01a2d679-bfef-7432-b8d8-43da8341885b","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#71:274]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","create_time":1798894632.943663,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 7: '{"type":"message","id":"msg_01a2d679-bfef-7432-b8d8-43f802ebc90c","role":"user","content":[{"type":"input_text","text":"[[text#72:489]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","create_time":1798894632.9439259,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 8: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bf68-7451-912a-cdf2a323240a\",\"thread_id\":\"01a2d679-bf68-7451-912a-cdf2a323240a\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d\",\"window_id\":\"01a2d679-bf68-7451-912a-cdf2a323240a:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bf7d-77f3-b934-aadb4969b4fb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894632920,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bf68-7451-912a-cdf2a323240a:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bf68-7451-912a-cdf2a323240a","thread_id":"01a2d679-bf68-7451-912a-cdf2a323240a","agent_name":"[[text#41:5]]","turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","window_id":"01a2d679-bf68-7451-912a-cdf2a323240a:0","window_number":0,"context_window_id":"01a2d679-bf7d-77f3-b934-aadb4969b4fb","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","thread_source":"thread_title","sandbox":"seccomp","sandbox_mode":"read-only","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894632920,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bf68-7451-912a-cdf2a323240a]
      session-id: [01a2d679-bf68-7451-912a-cdf2a323240a]
      thread-id: [01a2d679-bf68-7451-912a-cdf2a323240a]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"9-10,3-7"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","context":"all_turns"},"store":false,"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bf68-7451-912a-cdf2a323240a","text":{"verbosity":"low","format":{"type":"json_schema","strict":true,"schema":"[[json#42:135]]","name":"codex_output_schema"}},"client_metadata":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","root_turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","x-codex-installation-id":"[removed]","session_id":"01a2d679-bf68-7451-912a-cdf2a323240a","x-codex-turn-metadata":{"$piece":"11"},"thread_id":"01a2d679-bf68-7451-912a-cdf2a323240a","x-codex-window-id":"01a2d679-bf68-7451-912a-cdf2a323240a:0"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_5e26376892034000885ac28919e4883b\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_8ab6cc4a8cdd44cd8f78c7b53d74099b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_8ab6cc4a8cdd44cd8f78c7b53d74099b\",\"delta\":\"[[text#73:27]]\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_8ab6cc4a8cdd44cd8f78c7b53d74099b\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"[[text#73:27]]\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_5e26376892034000885ac28919e4883b\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":8477,\"output_tokens\":5,\"total_tokens\":8482,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":8477}}}}\n\n"
    chunks: [138, 204, 153, 248, 300]
    notes:
      id: 2
      delivery:
        status: 200
        usage: {totalInputTokens: 8477, cachedInputTokens: 0, cacheWriteTokens: 8477, outputTokens: 5}
    pieces: {9: '{"type":"additional_tools","id":"at_01a2d679-bfef-7432-b8d8-4383e2eccd28","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#43:7114+192]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 10: '{"type":"message","id":"msg_01a2d679-bfef-7432-b8d8-43950ba0b469","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d","create_time":1798894632.9436595,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 11: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bf68-7451-912a-cdf2a323240a\",\"thread_id\":\"01a2d679-bf68-7451-912a-cdf2a323240a\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d\",\"window_id\":\"01a2d679-bf68-7451-912a-cdf2a323240a:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bf7d-77f3-b934-aadb4969b4fb\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-bfcc-7c83-91b1-ad63d7e1f52d\",\"thread_source\":\"thread_title\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"read-only\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894632920,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1132, "output_tokens": 48}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.95, "probabilities": {"routine": 0.96, "standard": 0.01, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}}}'}
    notes:
      id: 1
      arrived: 2
      question:
        provider: typesafe
        task: Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 661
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
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894632077,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","x-codex-turn-metadata":{"$piece":"19"},"thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca"}}'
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
        conversation: 01a2d679-bac1-7192-a1dd-91f3f5042834
        action: start
        model: gpt-6-luna
        effort: high
        rewritten: [model, reasoning.effort, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 16041, cached: true, forAnHour: false}
    pieces: {12: '{"type":"additional_tools","id":"at_01a2d679-bd8c-7513-a9fa-4a7304fd3d97","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 13: '{"type":"message","id":"msg_01a2d679-bd8c-7513-a9fa-4a89d032edf3","role":"developer","content":[{"type":"input_text","text":"[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","create_time":1798894632.332574,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 14: '{"type":"message","id":"msg_01a2d679-bd8c-7513-a9fa-4a9798f1c060","role":"developer","content":[{"type":"input_text","text":"[[text#77:588]]"},{"type":"input_text","text":"[[text#78:4070+96]]"},{"type":"input_text","text":"[[text#79:138]]"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","create_time":1798894632.332576,"content_item_kinds":["host_skills.instructions","permissions.instructions","tools.deferred_namespaces"],"content_item_metadata":[{"provenance":{"type":"skills"}},{"provenance":{"type":"harness","hook":false}},{"provenance":{"type":"tool","namespace":"tool_search"}}]}}', 15: '{"type":"message","id":"msg_01a2d679-bd8c-7513-a9fa-4aa892a7a9ae","role":"developer","content":[{"type":"input_text","text":"<multi_agent_role>[[text#21:1100]]\n\n[[text#68:1261]]</multi_agent_role>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","create_time":1798894632.332577,"content_item_kinds":["multi_agent.role_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 16: '{"type":"message","id":"msg_01a2d679-bd8c-7513-a9fa-4abd470a25b2","role":"developer","content":[{"type":"input_text","text":"<multi_agent_mode>[[text#69:234]]</multi_agent_mode>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","create_time":1798894632.3325782,"content_item_kinds":["multi_agent.mode_instructions"],"content_item_metadata":[{"provenance":{"type":"tool","namespace":"collaboration"}}]}}', 17: '{"type":"message","id":"msg_01a2d679-bd8c-7513-a9fa-4ac762356206","role":"user","content":[{"type":"input_text","text":"<environment_context>\n  <cwd>[[text#70:24]]</cwd>\n  [[text#80:817]]\n</environment_context>"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","create_time":1798894632.3325791,"content_item_kinds":["environments.environment_context"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 18: '{"type":"message","id":"msg_01a2d679-bdf7-7f90-8360-0b7755e5e3de","role":"user","content":[{"type":"input_text","text":"Fix the typo in the README. @tier:routine @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","create_time":1798894632.4390962,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 19: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-bc78-78a0-b4e5-98df81c28aca\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-bc78-78a0-b4e5-98df81c28aca\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894632077,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":false,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894632077,"analytics_enabled":false,"model":"gpt-6-luna","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6-luna","stream":true,"input":[{"$piece":"20-21,14-18"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"high","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"root_turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","x-codex-installation-id":"[removed]","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","x-codex-turn-metadata":{"$piece":"22"},"thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6-luna]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_4c094205f100445e95e86e643cf575c9\",\"model\":\"gpt-6-luna\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_9afd190b6a094c4bb4d12709043f622c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_9afd190b6a094c4bb4d12709043f622c\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_9afd190b6a094c4bb4d12709043f622c\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_4c094205f100445e95e86e643cf575c9\",\"model\":\"gpt-6-luna\",\"status\":\"completed\",\"usage\":{\"input_tokens\":12309,\"output_tokens\":5,\"total_tokens\":12314,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":12309}}}}\n\n"
    chunks: [138, 204, 154, 249, 303]
    notes:
      id: 1
      arrived: 2
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 12309, cachedInputTokens: 0, cacheWriteTokens: 12309, outputTokens: 5}
    pieces: {20: '{"type":"additional_tools","id":"at_01a2d679-bd8c-7513-a9fa-4a7304fd3d97","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"custom","name":"exec","description":"[[text#74:16722+433]]","format":{"type":"grammar","syntax":"lark","definition":"\n[[text#44:175]]\n"}},{"type":"function","name":"wait","description":"[[text#45:769]]","strict":false,"parameters":"[[json#46:498]]"},{"type":"function","name":"request_user_input_async","description":"[[text#75:556]]","strict":false,"parameters":"[[json#76:842]]"},{"type":"function","name":"list_agent_models","description":"[[text#49:145]]","strict":false,"parameters":"[[json#50:60]]"}]},{"type":"namespace","name":"clock","description":"[[text#51:38]]","tools":[{"type":"function","name":"sleep","description":"[[text#52:143]]","strict":false,"parameters":"[[json#53:201]]"}]},{"type":"namespace","name":"collaboration","description":"[[text#54:43]]","tools":[{"type":"function","name":"followup_task","description":"[[text#55:232]]","strict":false,"parameters":"[[json#56:317]]"},{"type":"function","name":"interrupt_agent","description":"[[text#57:136]]","strict":false,"parameters":"[[json#58:189]]"},{"type":"function","name":"list_agents","description":"[[text#59:88]]","strict":false,"parameters":"[[json#60:187]]"},{"type":"function","name":"send_message","description":"[[text#61:105]]","strict":false,"parameters":"[[json#62:301]]"},{"type":"function","name":"spawn_agent","description":"\n        [[text#63:1121]]","strict":false,"parameters":"[[json#64:748]]"},{"type":"function","name":"wait_agent","description":"[[text#65:383]]","strict":false,"parameters":"[[json#66:174]]"}]}]}', 21: '{"type":"message","id":"msg_01a2d679-bd8c-7513-a9fa-4a89d032edf3","role":"developer","content":[{"type":"input_text","text":"[[text#34:5487+86]].request_user_input_async[[text#35:12280+119]]\n"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","create_time":1798894632.332574,"content_item_kinds":["model.base_instructions"],"content_item_metadata":[{"provenance":{"type":"harness","hook":false}}]}}', 22: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-bc78-78a0-b4e5-98df81c28aca\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-bc78-78a0-b4e5-98df81c28aca\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":false,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894632077,\"analytics_enabled\":false,\"model\":\"gpt-6-luna\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Tidy the parser. @tier:routine @confidence:0.4"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1238, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "routine", "confidence": 0.4, "probabilities": {"routine": 0.55, "standard": 0.15, "complex": 0.15, "demanding": 0.15}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "medium", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.96, "high": 0.01, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 3
      question:
        provider: typesafe
        task: Tidy the parser. @tier:routine @confidence:0.4
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 30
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
      verdict: {tier: routine, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894634737,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","root_turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","x-codex-turn-metadata":{"$piece":"25"},"x-codex-installation-id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 3
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d679-bac1-7192-a1dd-91f3f5042834
        action: adapt
        model: gpt-6.2-sol
        effort: medium
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 12314, cached: true, forAnHour: false, expected: 12309}
    pieces: {23: '{"type":"message","id":"msg_9afd190b6a094c4bb4d12709043f622c","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-bc78-78a0-b4e5-98df81c28aca","content_item_kinds":["unknown"]}}', 24: '{"type":"message","id":"msg_01a2d679-c77b-7f70-bbac-473050938166","role":"user","content":[{"type":"input_text","text":"Tidy the parser. @tier:routine @confidence:0.4"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","create_time":1798894634.8754199,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 25: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894634737,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894634737,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"medium","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,26-27,29,24,30"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","root_turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","x-codex-turn-metadata":{"$piece":"31"},"x-codex-installation-id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_1557af8cde7448a1ae0989648390a6bf\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_191595fb5dec4d42859a56419403876f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_191595fb5dec4d42859a56419403876f\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_191595fb5dec4d42859a56419403876f\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_1557af8cde7448a1ae0989648390a6bf\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19082,\"output_tokens\":5,\"total_tokens\":19087,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":19076}}}}\n\n"
    chunks: [139, 204, 154, 249, 304]
    notes:
      id: 3
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 19082, cachedInputTokens: 0, cacheWriteTokens: 19076, outputTokens: 5}
    pieces: {26: '{"type":"message","role":"developer","content":[{"type":"input_text","text":"More tools follow. Those that were declared earlier can still be called."}]}', 27: '{"type":"additional_tools","role":"developer","tools":[{"type":"namespace","name":"functions","description":"","tools":[{"type":"function","name":"send_message_to_user_async","description":"[[text#47:613]]","strict":false,"parameters":"[[json#48:178]]"}]}]}', 28: '"<model_instructions>\nYou are now gpt-6.2-sol.\nThese instructions take the place of your earlier base instructions:\n\n[[text#17:14996+155]].send_message_to_user_async[[text#6:15]].request_user_input_async[[text#18:10869+98]]\n\n</model_instructions>"', 29: '{"type":"message","role":"developer","content":[{"type":"input_text","text":{"$piece":"28"}}]}', 30: '{"type":"configuration_update","reasoning":{"effort":"medium"}}', 31: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894634737,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"medium\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Add retries to the client. @tier:standard @effort:high"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1240, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "standard", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.96, "complex": 0.01, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "high", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.96, "xhigh": 0.01, "max": 0.01}}, "effort_1": {"type": "choice", "choice": "high", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.96, "xhigh": 0.01, "max": 0.01}}, "effort_2": {"type": "choice", "choice": "high", "confidence": 0.95, "probabilities": {"low": 0.01, "medium": 0.01, "high": 0.96, "xhigh": 0.01, "max": 0.01}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 4
      question:
        provider: typesafe
        task: Add retries to the client. @tier:standard @effort:high
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 9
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
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894636240,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,32-33"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","root_turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","x-codex-turn-metadata":{"$piece":"34"}}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 4
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d679-bac1-7192-a1dd-91f3f5042834
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 19087, cached: true, forAnHour: false, expected: 19076}
    pieces: {32: '{"type":"message","id":"msg_191595fb5dec4d42859a56419403876f","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-c6ad-7fd0-9aa4-0b1a8180378e","content_item_kinds":["unknown"]}}', 33: '{"type":"message","id":"msg_01a2d679-cd69-7be2-85a3-07eeab7d492e","role":"user","content":[{"type":"input_text","text":"Add retries to the client. @tier:standard @effort:high"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","create_time":1798894636.3936105,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 34: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-cc9e-7d60-8d19-90cf7976accc\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-cc9e-7d60-8d19-90cf7976accc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894636240,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894636240,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,26-27,29,24,30,32-33,35"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"x-codex-installation-id":"[removed]","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","root_turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","x-codex-turn-metadata":{"$piece":"36"}}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_e1cdf17918154a3c9ff14458a74db14e\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_accc8ef2731e419cacdda87a3b99b031\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_accc8ef2731e419cacdda87a3b99b031\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_accc8ef2731e419cacdda87a3b99b031\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_e1cdf17918154a3c9ff14458a74db14e\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19119,\"output_tokens\":5,\"total_tokens\":19124,\"input_tokens_details\":{\"cached_tokens\":19076,\"cache_write_tokens\":37}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 4
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 19119, cachedInputTokens: 19076, cacheWriteTokens: 37, outputTokens: 5}
    pieces: {35: '{"type":"configuration_update","reasoning":{"effort":"high"}}', 36: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-cc9e-7d60-8d19-90cf7976accc\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-cc9e-7d60-8d19-90cf7976accc\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894636240,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"And the rest. @jev:500 @tokens:150000"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 500, message: Internal Server Error}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      question:
        provider: typesafe
        task: And the rest. @jev:500 @tokens:150000
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 16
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
      verdict: {reason: pinned, failure: http-error}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894637439,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,32-33,37-38"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","root_turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","x-codex-turn-metadata":{"$piece":"39"},"x-codex-installation-id":"[removed]","turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 5
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d679-bac1-7192-a1dd-91f3f5042834
        action: adapt
        model: gpt-6.2-sol
        effort: high
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 19124, cached: true, forAnHour: false, expected: 19113}
    pieces: {37: '{"type":"message","id":"msg_accc8ef2731e419cacdda87a3b99b031","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-cc9e-7d60-8d19-90cf7976accc","content_item_kinds":["unknown"]}}', 38: '{"type":"message","id":"msg_01a2d679-d24b-7952-aca4-63e7eb57ac6f","role":"user","content":[{"type":"input_text","text":"And the rest. @jev:500 @tokens:150000"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","create_time":1798894637.6437995,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 39: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-d130-7f62-8cc2-71ce22e5291f\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-d130-7f62-8cc2-71ce22e5291f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894637439,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894637439,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"high","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,26-27,29,24,30,32-33,35,37-38"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","root_turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","x-codex-turn-metadata":{"$piece":"40"},"x-codex-installation-id":"[removed]","turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_1d69ccffd2864feba22183c1c144e3be\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_6fb12ef5f9794989a894c67af66fcbaa\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_6fb12ef5f9794989a894c67af66fcbaa\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_6fb12ef5f9794989a894c67af66fcbaa\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_1d69ccffd2864feba22183c1c144e3be\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":150000,\"output_tokens\":5,\"total_tokens\":150005,\"input_tokens_details\":{\"cached_tokens\":19113,\"cache_write_tokens\":33}}}}\n\n"
    chunks: [139, 204, 154, 249, 307]
    notes:
      id: 5
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 150000, cachedInputTokens: 19113, cacheWriteTokens: 33, outputTokens: 5}
    pieces: {40: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-d130-7f62-8cc2-71ce22e5291f\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-d130-7f62-8cc2-71ce22e5291f\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894637439,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"high\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://classifier.test/v1/systemone
    headers: {}
    body: '{"model":"jev-latest","state":{"task":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"},"questions":["taskType","complexity","sufficientContext","effort_0","effort_1","effort_2","followUpKind"]}'
  response:
    status: {code: 200, message: OK}
    headers: {}
    body: {string: '{"model": "jev-1.13.0", "usage": {"input_tokens": 1246, "output_tokens": 56}, "answers": {"taskType": {"type": "choice", "choice": "explain", "confidence": 0.95, "probabilities": {"explain": 0.96, "edit": 0.01, "implement": 0.01, "debug": 0.01, "review": 0.01, "architecture": 0.01, "other": 0.01}}, "complexity": {"type": "choice", "choice": "complex", "confidence": 0.95, "probabilities": {"routine": 0.01, "standard": 0.01, "complex": 0.96, "demanding": 0.01}}, "sufficientContext": {"type": "choice", "choice": "true", "confidence": 0.95, "probabilities": {"true": 0.97, "false": 0.03}}, "effort_0": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_1": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "effort_2": {"type": "choice", "choice": "low", "confidence": 0.3, "probabilities": {"low": 0.44, "medium": 0.14, "high": 0.14, "xhigh": 0.14, "max": 0.14}}, "followUpKind": {"type": "choice", "choice": "task", "confidence": 0.95, "probabilities": {"task": 0.97, "continue": 0.02, "correction": 0.02}}}}'}
    notes:
      id: 6
      question:
        provider: typesafe
        task: Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3
        effortModels: [gpt-6-luna, gpt-6.2-sol, gpt-6.3-astra]
        ms: 20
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
      id: 6
      verdict: {tier: complex, reason: adapted}
- request:
    method: POST
    uri: http://cli.test/codex/responses
    headers:
      x-switchboard-token: ['[removed]']
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894638579,"analytics_enabled":false,"model":"switchboard","reasoning_effort":"auto","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: ['zstd,gzip']
    body: '{"model":"switchboard","stream":true,"input":[{"$piece":"12-18,23-24,32-33,37-38,41-42"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"auto","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1","x-codex-turn-metadata":{"$piece":"43"},"x-codex-installation-id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","root_turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1"}}'
  response:
    status: {code: 102, message: Processing}
    headers: {}
    body: {string: ''}
    notes:
      id: 6
      outcome:
        kind: follow-up
        evidence: new prompt after history
        conversation: 01a2d679-bac1-7192-a1dd-91f3f5042834
        action: adapt
        model: gpt-6.2-sol
        effort: max
        rewritten: [model, reasoning.effort, effort updates, input, x-codex-turn-metadata, client_metadata]
      cache: {tokens: 150005, cached: true, forAnHour: false, expected: 19146}
    pieces: {41: '{"type":"message","id":"msg_6fb12ef5f9794989a894c67af66fcbaa","role":"assistant","content":[{"type":"output_text","text":"Scripted reply."}],"phase":"final_answer","internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-d130-7f62-8cc2-71ce22e5291f","content_item_kinds":["unknown"]}}', 42: '{"type":"message","id":"msg_01a2d679-d683-7071-80d2-5898f6f1227a","role":"user","content":[{"type":"input_text","text":"Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.3"}],"internal_chat_message_metadata_passthrough":{"turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1","create_time":1798894638.723581,"content_item_kinds":["user.text"],"content_item_metadata":[{"provenance":{"type":"user"}}]}}', 43: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-d5c0-7381-bb52-f254c8978df1\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-d5c0-7381-bb52-f254c8978df1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894638579,\"analytics_enabled\":false,\"model\":\"switchboard\",\"reasoning_effort\":\"auto\",\"workspace_kind\":\"projectless\"}"'}
- request:
    method: POST
    uri: http://provider.test/responses
    headers:
      x-codex-exclude-stream-fields: ['delta.sequence_number,reasoning.added.encrypted_content']
      x-codex-exclude: ['tools,usage.attribution']
      x-codex-beta-features: [remote_compaction_v2]
      x-codex-window-id: ['01a2d679-bac1-7192-a1dd-91f3f5042834:0']
      x-codex-turn-metadata: ['{"installation_id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","agent_name":"[[text#41:5]]","turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1","window_id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","window_number":0,"context_window_id":"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b","request_kind":"turn","history_initialization":"new","root_turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1","thread_source":"user","turn_trigger":"user","sandbox":"seccomp","sandbox_mode":"workspace-write","auto_review_enabled":false,"node_repl_auto_review_required":true,"node_repl_disabled":false,"turn_started_at_unix_ms":1798894638579,"analytics_enabled":false,"model":"gpt-6.2-sol","reasoning_effort":"max","workspace_kind":"projectless"}']
      x-openai-internal-codex-responses-lite: ['true']
      x-client-request-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      session-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      thread-id: [01a2d679-bac1-7192-a1dd-91f3f5042834]
      accept: [text/event-stream]
      content-type: [application/json]
      authorization: ['[removed]']
      originator: [codex-tui]
      user-agent: [codex-tui/0.177.3 (Debian 12.0.0; x86_64) tmux-256color (codex-tui; 0.177.3)]
      accept-encoding: [identity]
      version: [0.177.3]
    body: '{"model":"gpt-6.2-sol","stream":true,"input":[{"$piece":"20-21,14-18,23,26-27,29,24,30,32-33,35,37-38,41-42,44"}],"tool_choice":"auto","parallel_tool_calls":false,"reasoning":{"effort":"medium","summary":"auto","context":"all_turns"},"store":false,"stream_options":{"reasoning_summary_delivery":"sequential_cutoff"},"include":["reasoning.encrypted_content"],"prompt_cache_key":"01a2d679-bac1-7192-a1dd-91f3f5042834","text":{"verbosity":"low"},"client_metadata":{"turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1","x-codex-turn-metadata":{"$piece":"45"},"x-codex-installation-id":"[removed]","session_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","thread_id":"01a2d679-bac1-7192-a1dd-91f3f5042834","x-codex-window-id":"01a2d679-bac1-7192-a1dd-91f3f5042834:0","root_turn_id":"01a2d679-d5c0-7381-bb52-f254c8978df1"}}'
  response:
    status: {code: 200, message: OK}
    headers:
      content-type: [text/event-stream]
      openai-model: [gpt-6.2-sol]
    body:
      string: "event: response.created\ndata: {\"type\":\"response.created\",\"response\":{\"id\":\"resp_87d901db4e914c7e8bfdc4c0b9673dc9\",\"model\":\"gpt-6.2-sol\"}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"item\":{\"type\":\"message\",\"id\":\"msg_92eee5644f664f0bafe454e7cf1837bd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"item_id\":\"msg_92eee5644f664f0bafe454e7cf1837bd\",\"delta\":\"Scripted reply.\"}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"item\":{\"type\":\"message\",\"id\":\"msg_92eee5644f664f0bafe454e7cf1837bd\",\"role\":\"assistant\",\"phase\":\"final_answer\",\"content\":[{\"type\":\"output_text\",\"text\":\"Scripted reply.\"}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"response\":{\"id\":\"resp_87d901db4e914c7e8bfdc4c0b9673dc9\",\"model\":\"gpt-6.2-sol\",\"status\":\"completed\",\"usage\":{\"input_tokens\":19188,\"output_tokens\":5,\"total_tokens\":19193,\"input_tokens_details\":{\"cached_tokens\":19146,\"cache_write_tokens\":37}}}}\n\n"
    chunks: [139, 204, 154, 249, 305]
    notes:
      id: 6
      delivery:
        status: 200
        edited: true
        usage: {totalInputTokens: 19188, cachedInputTokens: 19146, cacheWriteTokens: 37, outputTokens: 5}
    pieces: {44: '{"type":"configuration_update","reasoning":{"effort":"max"}}', 45: '"{\"installation_id\":\"[removed]\",\"session_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"thread_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834\",\"agent_name\":\"[[text#41:5]]\",\"turn_id\":\"01a2d679-d5c0-7381-bb52-f254c8978df1\",\"window_id\":\"01a2d679-bac1-7192-a1dd-91f3f5042834:0\",\"window_number\":0,\"context_window_id\":\"01a2d679-bae7-7ae0-a76d-8e2a7ab5d41b\",\"request_kind\":\"turn\",\"history_initialization\":\"new\",\"root_turn_id\":\"01a2d679-d5c0-7381-bb52-f254c8978df1\",\"thread_source\":\"user\",\"turn_trigger\":\"user\",\"sandbox\":\"seccomp\",\"sandbox_mode\":\"workspace-write\",\"auto_review_enabled\":false,\"node_repl_auto_review_required\":true,\"node_repl_disabled\":false,\"turn_started_at_unix_ms\":1798894638579,\"analytics_enabled\":false,\"model\":\"gpt-6.2-sol\",\"reasoning_effort\":\"max\",\"workspace_kind\":\"projectless\"}"'}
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
