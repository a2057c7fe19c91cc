openapi: 3.1.0
info:
  title: Quantum by Mail
  version: '1'
  description: |
    Play the board game Quantum by correspondence. Whatever a player can do by mail or on the web page can be done here.
    Every path is under `/api/v1`.

    ## A first game

    1. Get a token: `POST /sign-ins` mails you a code, and `POST /tokens` exchanges it. Send `Authorization: Bearer TOKEN`.
    2. `POST /games` with `{"map": "alpha-sector", "bots": ["cadet"]}` starts a game against a bot.
    3. While the game's `waiting.player` is its `you`, `GET /games/{id}/legal` lists what you can do, as text and typed.
    4. `POST /games/{id}/submissions` with that `version` and either `orders` (text) or `actions` (typed) plays them.
    5. Hear of your next turn from `GET /events`, from `GET /events/stream`, by webhook or by Web Push.
    6. `GET /games/{id}/turns?sort=newest` tells what happened.

    You need none of the rules to write a client: the server lists the legal orders, draws the board and tells the story.

    ## Conventions

    - Paths have no trailing slash. Times are in UTC, and lengths of time are in seconds.
    - A list is `{"next", "previous", "results"}`. Follow `next` until it is null.
    - An error is `application/problem+json`. Branch on its `code`, and show its `detail`. Refused orders have a
      `RefusalCode` as their code. `field` names a field or parameter that is at fault.
    - A submission names the `version` that it was written against. A stale one plays nothing, and gets a 409.
    - Send an `Idempotency-Key` with a POST or DELETE, and you can safely repeat it after a timeout or a 5xx.
    - Send an answer's `ETag` back as `If-None-Match`, and get a 304 if nothing has changed.
    - A 429 has `Retry-After`. An account may make 12,000 requests a minute, and a body may be 1 MiB.
    - A token has scopes: `read` sees, `play` acts in games, `notify` keeps the token's own webhooks, and `organise` runs
      competitions. `account` manages the account, and includes the last two. An app for others gets its tokens by OAuth.
    - Any origin may call the API from a browser, with a token.
    - Answers may gain fields, enumerations values, and events types. Pass over what you do not know.

    The examples were recorded from a real server, and their long lists and texts then cut short.
servers:
- {url: /, description: The server that this document came from.}
tags:
- name: signing in
  description: Mailed codes, and the tokens that they give. There are no passwords.
- {name: games, description: 'Making, finding and joining games.'}
- name: playing
  description: Legal orders, previews and submissions.
- name: early answers
  description: Answering the questions of set-up before they are asked.
- name: events
  description: One feed of news for all your games, to poll or to stream.
- name: webhooks
  description: The same feed, posted to an address of yours, to Discord or Slack,
    or by Web Push.
- name: channels
  description: A game or a competition, posted to a group's Discord or Slack channel.
- {name: history, description: What has happened in a game.}
- {name: boards, description: 'The board, ready drawn.'}
- name: table talk
  description: Messages between a game's players.
- name: clocks
  description: Gifts of time, pauses, vacations, and games that have stalled.
- name: competitions
  description: Finding, joining and following leagues, knock-outs and ladders.
- name: organising
  description: Making and running a competition.
- name: account
  description: Your settings, addresses and blocks; export and deletion.
- name: mail log
  description: The mail between you and the server, and who may reply for you.
- name: players
  description: Profiles, results and the leaderboard.
- name: learning
  description: Hints for a coached seat, and lessons and puzzles, which need no game
    and no token.
- name: reference
  description: The server and its limits; the rules, maps, cards and ships.
- name: analysis
  description: The rules, applied to any position. It needs no game and no token.
paths:
  /api/v1/sign-ins:
    post:
      operationId: requestSignIn
      summary: Mail a sign-in code
      description: |-
        Exchange the code at `POST /tokens`. Where sign-up is by invitation, an address that has not been invited gets the same answer and no mail.

        It can be called with no token.
      tags: [signing in]
      security: [{token: []}, {oauth: []}, {}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SignInRequest'}
            example: {email: ann@example.org}
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignInStarted'}
              example: {expires_in: 900}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-invalid_address'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/tokens:
    post:
      operationId: exchangeCode
      summary: Exchange a mailed code for a token
      description: |-
        This signs up an address that has no account yet. A code works once, and allows five tries.

        It can be called with no token.
      tags: [signing in]
      security: [{token: []}, {oauth: []}, {}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenRequest'}
            example: {email: fay@example.org, code: '86092873', name: fay, label: my
                client, scopes: [read, play]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/IssuedToken'}
              example: {token: qbm_9794585a2c…, id: 7, label: my client, scopes: [
                  read, play], name: fay, expires_at: null, game: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '409': {$ref: '#/components/responses/name_taken'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
            - `wrong_code`: The mailed code or link is wrong, used, expired, or was guessed at too often.
            - `name_required`: The code is right, and a new account needs a name.
            - `invalid_name`: The name is empty, too long, reserved, or holds a character that it may not.
            - `invalid_address`: That is not an email address.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: invalid_address, detail: That is not an email address.}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/tokens:
    get:
      operationId: listTokens
      summary: List your tokens
      description: |-
        Newest first, each with its last use and the token that made it. Each sign-in to an app is one token.

        A token needs the `account` scope.
      tags: [signing in]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenPage'}
              example: {next: null, previous: null, results: [{id: 6, label: old phone,
                    scopes: [read], created_at: '2027-02-01T13:00:00Z', last_used_at: null,
                    made_by: {id: 1, label: laptop}, app: null, expires_at: null,
                    game: null}, {id: 1, label: laptop, scopes: [read, play, account],
                    created_at: '2027-02-01T12:00:00Z', last_used_at: '2027-02-01T13:00:00Z',
                    made_by: null, app: null, expires_at: null, game: null}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: createToken
      summary: Make another token
      description: |-
        Give a third-party client `read` and `play`. A token cannot make one with a scope that it lacks itself, and a personal token's expiry is the latest for those that it makes.

        A token needs the `account` scope.
      tags: [signing in]
      security: [{token: []}, {oauth: [account]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewToken'}
            example: {label: backups, scopes: [account]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/IssuedToken'}
              example: {token: qbm_cb0df12645…, id: 7, label: backups, scopes: [account],
                name: ann, expires_at: null, game: null}
          links:
            revokeToken:
              operationId: revokeToken
              parameters: {id: $response.body#/id}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '409': {$ref: '#/components/responses/limit_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/tokens/{id}:
    delete:
      operationId: revokeToken
      summary: Revoke a token
      description: |+
        Any token can revoke itself, and one with the `account` scope can revoke another. The tokens, webhooks and replay links that it made end with it, except the token that asks. So do the addresses that it added, other than the main one, unless it or a token that it made is asking.

      tags: [signing in]
      security: [{token: []}, {oauth: []}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 6
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/session:
    post:
      operationId: openSession
      summary: Sign the server's own web page in
      description: |-
        It sets a session cookie, and needs the `X-CSRFToken` that the page was given. Other clients use tokens.

        It can be called with no token.
      tags: [signing in]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SessionRequest'}
            example: {email: fay@example.org, code: '86092873', name: fay}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
              example: {id: p_652be0d456bb4287, name: fay, email: fay@example.org,
                is_bot: false, time_zone: UTC, mail: every_turn, mail_reminders: true,
                mail_invitations: true, coach: true, reminders: [43200], sleeping_hours: null,
                standing_orders: {rerolls: when_losing, dangerous: ask, clever: ask,
                  sabotage: ask}, vacation: {until: null, seconds_left: 2592000},
                rating: null, created_at: '2027-02-01T13:00:00Z', passes_chat: false,
                ends_turns: true, discord_id: '', slack_id: '', games_mailed_anyway: []}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '409': {$ref: '#/components/responses/name_taken'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `wrong_code`: The mailed code or link is wrong, used, expired, or was guessed at too often.
            - `name_required`: The code is right, and a new account needs a name.
            - `invalid_name`: The name is empty, too long, reserved, or holds a character that it may not.
            - `invalid_address`: That is not an email address.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: invalid_address, detail: That is not an email address.}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: closeSession
      summary: Sign the web page out
      description: |-
        Tokens are not affected.

        It can be called with no token.
      tags: [signing in]
      security: [{token: []}, {oauth: []}, {}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/pool:
    get:
      operationId: getPool
      summary: See who waits for a game with anyone
      description: |-
        Your own request, and how many others wait for each kind of game.

        A token needs the `read` scope.
      tags: [games]
      security: [{token: []}, {oauth: [read]}]
      parameters: [{$ref: '#/components/parameters/IfNoneMatch'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pool'}
              example: {entry: null, game: null, queues: []}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: enterPool
      summary: Ask for a game with anyone
      description: |-
        A rated game on the basic map starts as soon as enough players want the same; you get `game_started`, or after 7 days `pool_expired`. You wait for one game at a time, so this replaces an earlier request.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPoolEntry'}
            example: {players: 3, pace: slow}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pool'}
              example: {entry: {players: 3, pace: slow, clock: {start: 604800, increment: 259200,
                    cap: 1814400}, on_hold: null, created_at: '2027-02-01T13:00:00Z',
                  expires_at: '2027-02-08T13:00:00Z', why_unmatched: null}, game: null,
                queues: []}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '409': {$ref: '#/components/responses/limit_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: leavePool
      summary: Stop waiting for a game with anyone
      description: |-
        A game that has started already goes on.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games:
    get:
      operationId: listGames
      summary: List games
      description: |-
        Those that you made, play in or are invited to, or with `public` everyone's public games.

        A token needs the `read` scope.
      tags: [games]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: waiting_on
        in: query
        description: Only games that wait on you.
        schema: {enum: [me], type: string}
      - name: invited
        in: query
        description: Only games with an invitation for you to answer.
        schema: {type: boolean}
      - name: public
        in: query
        description: Everyone's public games, in place of your own.
        schema: {type: boolean}
      - name: others
        in: query
        description: 'With `public`: leave out your own.'
        schema: {type: boolean}
      - name: open_seat
        in: query
        description: Only games with a seat that is neither taken nor reserved.
        schema: {type: boolean}
      - name: competition
        in: query
        description: All the games of the competition with this id, in place of your
          own.
        schema: {type: string, maxLength: 40}
      - name: status
        in: query
        description: Only games with one of these statuses.
        schema:
          type: array
          items: {$ref: '#/components/schemas/GameStatus'}
          maxItems: 10
      - name: ids
        in: query
        description: Those of these games that you may see, in place of your own.
        schema:
          type: array
          items:
            description: The game's id.
            type: string
            maxLength: 40
            minLength: 1
          maxItems: 200
      - name: player
        in: query
        description: Only games in which this name or id has a seat.
        schema: {type: string, maxLength: 200}
      - name: changed_since
        in: query
        description: Only games with a later `updated_at`, or later talk for you.
        schema: {type: string, format: date-time}
      - name: sort
        in: query
        description: '`deadline` puts the soonest first, and games with none last.
          `updated` the latest first.'
        schema:
          enum: [deadline, newest, updated]
          type: string
          default: newest
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamePage'}
              example: {next: null, previous: null, results: [{id: syjw6n7mjx, url: 'https://quantum.example.org/games/syjw6n7mjx',
                    status: open, version: 0, turn: 0, map: {id: gamma-sector, name: Gamma
                        Sector, rows: 8* 9 8*/8 10 8/9* 8 9*, cubes: 5}, seats: [
                      {color: red, name: ann, player_id: p_a4e974f237c9a4c3, status: taken,
                        bot: null, is_bot: false, coached: true, time_bank: null,
                        timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                        wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                        entropy: '', rank: null, rating_change: null}, {color: blue,
                        name: bob, player_id: p_b341b313230f942f, status: taken, bot: null,
                        is_bot: false, coached: true, time_bank: null, timeouts: 0,
                        autopilot: false, unreachable: false, vacation_until: null,
                        wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                        entropy: '', rank: null, rating_change: null}, {color: green,
                        name: cat, player_id: null, status: invited, bot: null, is_bot: false,
                        coached: false, time_bank: null, timeouts: 0, autopilot: false,
                        unreachable: false, vacation_until: null, wants_pause: null,
                        wants_abandon: false, offered: true, replaced: null, entropy: '',
                        rank: null, rating_change: null}, {color: yellow, name: null,
                        player_id: null, status: open, bot: null, is_bot: false, coached: false,
                        time_bank: null, timeouts: 0, autopilot: false, unreachable: false,
                        vacation_until: null, wants_pause: null, wants_abandon: false,
                        offered: false, replaced: null, entropy: '', rank: null, rating_change: null}],
                    you: red, made_by_you: true, invited_as: null, position: null,
                    waiting: null, can_undo: false, claimable: false, paused_until: null,
                    winner: null, ending: null, clock: {start: 259200, increment: 86400,
                      cap: 604800}, on_timeout: autopilot, public: false, rated: false,
                    quick: false, title: '', agreements: true, competition: null,
                    join_code: ktqmftrhea, seed_hash: 8ce0aa61154ec4911176dcfa48da8a2a5414791f757f0d45053adb63c544b8e6,
                    seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z',
                    updated_at: '2027-02-01T13:00:00.000002Z', started_at: null, finished_at: null}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request-unknown_player'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: createGame
      summary: Make a game
      description: |-
        It starts when every seat is taken, so at once against bots. One that is not full after 14 days is cancelled.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGame'}
            example: {map: alpha-sector, bots: [cadet]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 75rq6z28ua, url: 'https://quantum.example.org/games/75rq6z28ua',
                status: playing, version: 1, turn: 0, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 259200.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: Cadet bot,
                    player_id: null, status: taken, bot: cadet, is_bot: true, coached: false,
                    time_bank: null, timeouts: 0, autopilot: false, unreachable: false,
                    vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 7*
                    7 7/7 8 7/7 7 7*, turn: red, players: [{color: red, cubes: [],
                      cubes_left: 5, research: 1, dominance: 1, cards: [], ships: [
                        {id: A, number: 3, at: null}, {id: B, number: 2, at: null},
                        {id: C, number: 3, at: null}], picks: 0, retired: false},
                    {color: blue, cubes: [], cubes_left: 5, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 3, at: null}, {id: B, number: 2,
                          at: null}, {id: C, number: 6, at: null}], picks: 0, retired: false}],
                  market: [], discards: [], actions: 0, moved: [], used_ability: [],
                  used_cards: [], attacked: false, dormant: [], regular_turn: null,
                  asking: {decision: fleet, player: red}, agenda: [{chore: ask, decision: {
                        decision: fleet, player: blue}}, {chore: find_first_player}],
                  winner: null}, waiting: {decision: fleet, player: red, deadline: '2027-02-04T13:00:00Z'},
                can_undo: false, claimable: false, paused_until: null, winner: null,
                ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                on_timeout: autopilot, public: false, rated: false, quick: false,
                title: '', agreements: true, competition: null, join_code: null, seed_hash: e81f09a35f7b693bc6414c01826f2eaff2b78e07025101a63c9f026de1b7591a,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000001Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null}
          headers:
            Location:
              description: The address of what was made.
              schema: {type: string}
          links:
            listLegalOrders:
              operationId: listLegalOrders
              parameters: {id: $response.body#/id}
            submitOrders:
              operationId: submitOrders
              parameters: {id: $response.body#/id}
            previewOrders:
              operationId: previewOrders
              parameters: {id: $response.body#/id}
            resign: {operationId: resign, parameters: {id: $response.body#/id}}
            getSeatSettings:
              operationId: getSeatSettings
              parameters: {id: $response.body#/id}
            changeSeatSettings:
              operationId: changeSeatSettings
              parameters: {id: $response.body#/id}
            getBoardSvg:
              operationId: getBoardSvg
              parameters: {id: $response.body#/id}
            getBoardPng:
              operationId: getBoardPng
              parameters: {id: $response.body#/id}
            getBoardText:
              operationId: getBoardText
              parameters: {id: $response.body#/id}
            getGameChannel:
              operationId: getGameChannel
              parameters: {id: $response.body#/id}
            setGameChannel:
              operationId: setGameChannel
              parameters: {id: $response.body#/id}
            removeGameChannel:
              operationId: removeGameChannel
              parameters: {id: $response.body#/id}
            giveTime: {operationId: giveTime, parameters: {id: $response.body#/id}}
            agreeToPause:
              operationId: agreeToPause
              parameters: {id: $response.body#/id}
            withdrawFromPause:
              operationId: withdrawFromPause
              parameters: {id: $response.body#/id}
            agreeToAbandon:
              operationId: agreeToAbandon
              parameters: {id: $response.body#/id}
            withdrawFromAbandoning:
              operationId: withdrawFromAbandoning
              parameters: {id: $response.body#/id}
            claimForfeit:
              operationId: claimForfeit
              parameters: {id: $response.body#/id}
            say: {operationId: say, parameters: {id: $response.body#/id}}
            listMessages:
              operationId: listMessages
              parameters: {id: $response.body#/id}
            getEarlyAnswers:
              operationId: getEarlyAnswers
              parameters: {id: $response.body#/id}
            setEarlyAnswers:
              operationId: setEarlyAnswers
              parameters: {id: $response.body#/id}
            revokeGameReplyAddresses:
              operationId: revokeGameReplyAddresses
              parameters: {id: $response.body#/id}
            getGame: {operationId: getGame, parameters: {id: $response.body#/id}}
            cancelGame:
              operationId: cancelGame
              parameters: {id: $response.body#/id}
            takeSeat: {operationId: takeSeat, parameters: {id: $response.body#/id}}
            giveUpSeat:
              operationId: giveUpSeat
              parameters: {id: $response.body#/id}
            declineInvitation:
              operationId: declineInvitation
              parameters: {id: $response.body#/id}
            offerSeat: {operationId: offerSeat, parameters: {id: $response.body#/id}}
            rematch: {operationId: rematch, parameters: {id: $response.body#/id}}
            shareReplay:
              operationId: shareReplay
              parameters: {id: $response.body#/id}
            revokeReplayLink:
              operationId: revokeReplayLink
              parameters: {id: $response.body#/id}
            listTurns: {operationId: listTurns, parameters: {id: $response.body#/id}}
            getCurrentTurn:
              operationId: getCurrentTurn
              parameters: {id: $response.body#/id}
            getTurn: {operationId: getTurn, parameters: {id: $response.body#/id}}
            listSubmissions:
              operationId: listSubmissions
              parameters: {id: $response.body#/id}
            getSubmission:
              operationId: getSubmission
              parameters: {id: $response.body#/id}
            listIncidents:
              operationId: listIncidents
              parameters: {id: $response.body#/id}
            getRecord: {operationId: getRecord, parameters: {id: $response.body#/id}}
            getHint: {operationId: getHint, parameters: {id: $response.body#/id}}
            getOverview:
              operationId: getOverview
              parameters: {id: $response.body#/id}
            getReview: {operationId: getReview, parameters: {id: $response.body#/id}}
            streamGame:
              operationId: streamGame
              parameters: {id: $response.body#/id}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-blocked'
        '409':
          description: |
            - `already_seated`: That player already has a seat or an invitation.
            - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
                detail: 'There are as many games, tokens, addresses, webhooks or entrants
                  as there may be.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
            - `invalid_address`: That is not an email address.
            - `unknown_player`: No player has this name.
            - `unknown_map`: No map has this id.
            - `invalid_map`: The map breaks the map rules.
            - `too_many_players`: There are more invitations and bots than seats.
            - `invalid_clock`: The clock's cap is below its start.
            - `cannot_be_rated`: A rated game needs a start and an increment of 12 hours or more, and no bot seat.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: cannot_be_rated, detail: 'A rated game needs a start and an
                  increment of 12 hours or more, and no bot seat.'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/game-summaries:
    get:
      operationId: listGameSummaries
      summary: List games in brief
      description: |-
        The same games as `GET /games`, without their positions, and with the last move and a count of unread talk.

        A token needs the `read` scope.
      tags: [games]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: waiting_on
        in: query
        description: Only games that wait on you.
        schema: {enum: [me], type: string}
      - name: invited
        in: query
        description: Only games with an invitation for you to answer.
        schema: {type: boolean}
      - name: public
        in: query
        description: Everyone's public games, in place of your own.
        schema: {type: boolean}
      - name: others
        in: query
        description: 'With `public`: leave out your own.'
        schema: {type: boolean}
      - name: open_seat
        in: query
        description: Only games with a seat that is neither taken nor reserved.
        schema: {type: boolean}
      - name: competition
        in: query
        description: All the games of the competition with this id, in place of your
          own.
        schema: {type: string, maxLength: 40}
      - name: status
        in: query
        description: Only games with one of these statuses.
        schema:
          type: array
          items: {$ref: '#/components/schemas/GameStatus'}
          maxItems: 10
      - name: ids
        in: query
        description: Those of these games that you may see, in place of your own.
        schema:
          type: array
          items:
            description: The game's id.
            type: string
            maxLength: 40
            minLength: 1
          maxItems: 200
      - name: player
        in: query
        description: Only games in which this name or id has a seat.
        schema: {type: string, maxLength: 200}
      - name: changed_since
        in: query
        description: Only games with a later `updated_at`, or later talk for you.
        schema: {type: string, format: date-time}
      - name: sort
        in: query
        description: '`deadline` puts the soonest first, and games with none last.
          `updated` the latest first.'
        schema:
          enum: [deadline, newest, updated]
          type: string
          default: newest
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameSummaryPage'}
              example: {next: null, previous: null, results: [{id: syjw6n7mjx, title: '',
                    status: open, version: 0, turn: 0, map: {id: gamma-sector, name: Gamma
                        Sector, rows: 8* 9 8*/8 10 8/9* 8 9*, cubes: 5}, seats: [
                      {color: red, name: ann, status: taken, bot: null, is_bot: false,
                        rank: null, cubes_left: 5}, {color: blue, name: bob, status: taken,
                        bot: null, is_bot: false, rank: null, cubes_left: 5}, {color: green,
                        name: cat, status: invited, bot: null, is_bot: false, rank: null,
                        cubes_left: 5}, {color: yellow, name: null, status: open,
                        bot: null, is_bot: false, rank: null, cubes_left: 5}], you: red,
                    invited_as: null, waiting: null, paused_until: null, winner: null,
                    ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                    public: false, rated: false, competition: null, updated_at: '2027-02-01T13:00:00.000002Z',
                    finished_at: null, last_move: null, unread: 0}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request-unknown_player'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}:
    get:
      operationId: getGame
      summary: Get a game
      description: |-
        A private game is not found by anyone but its maker, players and invitees, its competition's organiser and entrants, and holders of its join code while it is open.

        A token needs the `read` scope. It can be called with no token.
      tags: [games]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: join_code
        in: query
        description: From a player of a private game that has an open seat.
        schema: {type: string, maxLength: 40}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 604800.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: green,
                    name: eve, player_id: p_5da27271ad19b256, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red,
                  deadline: '2027-02-06T13:00:00Z'}, can_undo: false, claimable: false,
                paused_until: null, winner: null, ending: null, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000032Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/cancellation:
    post:
      operationId: cancelGame
      summary: Cancel a game that has not started
      description: |-
        Only its maker can. It stays readable, with the status `cancelled`.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: syjw6n7mjx
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: syjw6n7mjx, url: 'https://quantum.example.org/games/syjw6n7mjx',
                status: cancelled, version: 0, turn: 0, map: {id: gamma-sector, name: Gamma
                    Sector, rows: 8* 9 8*/8 10 8/9* 8 9*, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: null, rating_change: null},
                  {color: blue, name: bob, player_id: p_b341b313230f942f, status: taken,
                    bot: null, is_bot: false, coached: false, time_bank: null, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: green, name: cat, player_id: null,
                    status: invited, bot: null, is_bot: false, coached: false, time_bank: null,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: true, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: yellow,
                    name: null, player_id: null, status: open, bot: null, is_bot: false,
                    coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: null, waiting: null,
                can_undo: false, claimable: false, paused_until: null, winner: null,
                ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                on_timeout: autopilot, public: false, rated: false, quick: false,
                title: '', agreements: true, competition: null, join_code: null, seed_hash: 8ce0aa61154ec4911176dcfa48da8a2a5414791f757f0d45053adb63c544b8e6,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000003Z',
                started_at: null, finished_at: '2027-02-01T13:00:00Z'}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          description: |
            - `missing_scope`: The token lacks the scope that the operation needs.
            - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
            - `banned`: The host has closed this account.
            - `not_a_player`: You do not play in this game.
            - `not_the_maker`: Only the game's maker can do this.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Forbidden, status: 403, code: not_the_maker,
                detail: Only the game's maker can do this.}
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_open'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/seats:
    post:
      operationId: takeSeat
      summary: Accept an invitation, or take an open seat
      description: |-
        An open seat in a private game needs its `join_code`.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: syjw6n7mjx
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSeat'}
            example: {entropy: my lucky words}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: syjw6n7mjx, url: 'https://quantum.example.org/games/syjw6n7mjx',
                status: open, version: 0, turn: 0, map: {id: gamma-sector, name: Gamma
                    Sector, rows: 8* 9 8*/8 10 8/9* 8 9*, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: null, rating_change: null},
                  {color: blue, name: bob, player_id: p_b341b313230f942f, status: taken,
                    bot: null, is_bot: false, coached: true, time_bank: null, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: green, name: cat, player_id: p_0ab3544a321e5a84,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: null,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: my lucky words, rank: null, rating_change: null}, {color: yellow,
                    name: null, player_id: null, status: open, bot: null, is_bot: false,
                    coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: green, made_by_you: false, invited_as: null, position: null,
                waiting: null, can_undo: false, claimable: false, paused_until: null,
                winner: null, ending: null, clock: {start: 259200, increment: 86400,
                  cap: 604800}, on_timeout: autopilot, public: false, rated: false,
                quick: false, title: '', agreements: true, competition: null, join_code: ktqmftrhea,
                seed_hash: 8ce0aa61154ec4911176dcfa48da8a2a5414791f757f0d45053adb63c544b8e6,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000003Z',
                started_at: null, finished_at: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-blocked'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_open`: The game has already started or ended.
            - `already_seated`: That player already has a seat or an invitation.
            - `no_open_seat`: Every seat is taken or reserved.
            - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
                detail: 'There are as many games, tokens, addresses, webhooks or entrants
                  as there may be.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/refusal:
    post:
      operationId: declineInvitation
      summary: Decline an invitation, with a reason
      description: |-
        The seat becomes open. Whoever invited you gets the reason by mail, and in a `declined` notice.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: syjw6n7mjx
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRefusal'}
            example: {reason: I am away until May.}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `already_seated`: That player already has a seat or an invitation.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: already_seated,
                detail: That player already has a seat or an invitation.}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/invitations:
    post:
      operationId: offerSeat
      summary: Offer a seat to a person or a bot
      description: |-
        Before the start, the maker fills an open seat, or replaces an unanswered invitation by naming its colour. In a running game, any player may offer a resigned or forfeited seat to a substitute, who in a rated one is a person.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: syjw6n7mjx
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewInvitation'}
            example: {player: fay@example.org}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: syjw6n7mjx, url: 'https://quantum.example.org/games/syjw6n7mjx',
                status: open, version: 0, turn: 0, map: {id: gamma-sector, name: Gamma
                    Sector, rows: 8* 9 8*/8 10 8/9* 8 9*, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: null, rating_change: null},
                  {color: blue, name: bob, player_id: p_b341b313230f942f, status: taken,
                    bot: null, is_bot: false, coached: true, time_bank: null, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: green, name: cat, player_id: null,
                    status: invited, bot: null, is_bot: false, coached: false, time_bank: null,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: true, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: yellow,
                    name: invited, player_id: null, status: invited, bot: null, is_bot: false,
                    coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null,
                    invitation: {email: fay@example.org, undeliverable: false}}],
                you: red, made_by_you: true, invited_as: null, position: null, waiting: null,
                can_undo: false, claimable: false, paused_until: null, winner: null,
                ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                on_timeout: autopilot, public: false, rated: false, quick: false,
                title: '', agreements: true, competition: null, join_code: ktqmftrhea,
                seed_hash: 8ce0aa61154ec4911176dcfa48da8a2a5414791f757f0d45053adb63c544b8e6,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000003Z',
                started_at: null, finished_at: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          description: |
            - `missing_scope`: The token lacks the scope that the operation needs.
            - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
            - `banned`: The host has closed this account.
            - `not_a_player`: You do not play in this game.
            - `not_the_maker`: Only the game's maker can do this.
            - `blocked`: One of the players has blocked the other.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Forbidden, status: 403, code: blocked,
                detail: One of the players has blocked the other.}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_playing`: The game has not started, or has ended.
            - `seat_retired`: You have resigned or forfeited this game.
            - `already_seated`: That player already has a seat or an invitation.
            - `no_open_seat`: Every seat is taken or reserved.
            - `seat_not_vacant`: Only a seat that resigned or forfeited takes a substitute.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: seat_not_vacant,
                detail: Only a seat that resigned or forfeited takes a substitute.}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
            - `invalid_address`: That is not an email address.
            - `unknown_player`: No player has this name.
            - `cannot_be_rated`: A rated game needs a start and an increment of 12 hours or more, and no bot seat.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: cannot_be_rated, detail: 'A rated game needs a start and an
                  increment of 12 hours or more, and no bot seat.'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/rematch:
    post:
      operationId: rematch
      summary: Play again
      description: |-
        This makes a game with the same options and invites the same players. If an opponent already has, it accepts.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: e56yjuu3nf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRematch'}
            example: {entropy: again}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8btw4gbwwn, url: 'https://quantum.example.org/games/8btw4gbwwn',
                status: open, version: 0, turn: 0, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: again, rank: null, rating_change: null},
                  {color: blue, name: bob, player_id: null, status: invited, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: null, waiting: null,
                can_undo: false, claimable: false, paused_until: null, winner: null,
                ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                on_timeout: autopilot, public: false, rated: true, quick: true, title: '',
                agreements: true, competition: null, join_code: mmkcrzv3q9, seed_hash: 0cb991cd7d96c0cbbc4ab5a044cfa299255d67038b465a4f23248b302c67507a,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000001Z',
                started_at: null, finished_at: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          description: |
            - `missing_scope`: The token lacks the scope that the operation needs.
            - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
            - `banned`: The host has closed this account.
            - `not_a_player`: You do not play in this game.
            - `blocked`: One of the players has blocked the other.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Forbidden, status: 403, code: blocked,
                detail: One of the players has blocked the other.}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_finished`: The game has not ended.
            - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
                detail: 'There are as many games, tokens, addresses, webhooks or entrants
                  as there may be.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/replay-link:
    post:
      operationId: shareReplay
      summary: Share a private game's replay
      description: |-
        Anyone with the game's `replay_link` can follow its moves, but not its table talk. The code in the link also stands for the game's id wherever a spectator may read.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 604800.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: green,
                    name: eve, player_id: p_5da27271ad19b256, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red,
                  deadline: '2027-02-06T13:00:00Z'}, can_undo: false, claimable: false,
                paused_until: null, winner: null, ending: null, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000033Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, replay_link: 'https://quantum.example.org/games/973a103396a8284e86d801d6/replay'}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_started'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: revokeReplayLink
      summary: Revoke a game's replay link
      description: |-
        Any of its players can. Sharing again makes a new link.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/legal:
    get:
      operationId: listLegalOrders
      summary: List the legal orders
      description: |-
        Every order that the waiting player can give now, as text and typed, with the odds of each attack. The lists are empty unless the game is being played.

        A token needs the `read` scope. It can be called with no token.
      tags: [playing]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Legal'}
              example: {version: 29, player: red, question: 'It is your turn, and
                  you have 3 actions left. It costs 1 to move, attack, deploy, reconfigure
                  or research, and 2 to construct a cube on a planet whose number
                  your ships in its orbit (the four squares next to it) add up to
                  exactly. You win by placing 4 more cubes. Send "end" to finish your
                  turn.', orders: [move A d1, move A e1], actions: [{type: move, ship: A,
                    to: d1, using: null}, {type: move, ship: A, to: e1, using: null}],
                attacks: [], costs: [1, 1]}
          links:
            submitOrders:
              operationId: submitOrders
              parameters: {id: $request.path.id}
              requestBody:
                version: $response.body#/version
                orders: $response.body#/orders/0
            previewOrders:
              operationId: previewOrders
              parameters: {id: $request.path.id}
              requestBody:
                version: $response.body#/version
                orders: $response.body#/orders/0
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/previews:
    post:
      operationId: previewOrders
      summary: Try orders without playing them
      description: |-
        The answer shows the result up to the first roll or draw, with the exact odds of a combat. It changes nothing, and reveals neither dice nor standing orders. With `legal`, a turn can be put together at one request for each order. Each branch beyond the roll is checked too, and `error` names an order there that no dice would let be played.

        A token needs the `read` scope.
      tags: [playing]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPreview'}
            example: {actions: [{type: research}], legal: true}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Preview'}
              example: {played: [research], not_played: [], skipped: [], stopped: null,
                needs_chance: null, odds: null, error: null, events: [{type: research_changed,
                    player: red, was: 1, now: 2, cause: research}], position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 2, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 2, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red},
                story: [ann (red) raised research to 2.], legal: {version: 29, player: red,
                  question: 'It is your turn, and you have 2 actions left. It costs
                    1 to move, attack, deploy, reconfigure or research, and 2 to construct
                    a cube on a planet whose number your ships in its orbit (the four
                    squares next to it) add up to exactly. You win by placing 4 more
                    cubes. Send "end" to finish your turn.', orders: [move A d1, move
                      A e1], actions: [{type: move, ship: A, to: d1, using: null},
                    {type: move, ship: A, to: e1, using: null}], attacks: [], costs: [
                    1, 1]}}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `stale_version`: The game has moved on from the version that you named.
            - `not_your_turn`: The game is waiting on someone else.
            - `game_not_playing`: The game has not started, or has ended.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: game_not_playing,
                detail: 'The game has not started, or has ended.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/resignation:
    post:
      operationId: resign
      summary: Resign
      description: |-
        Your pieces stay and your turns are ended for you. The game ends if only one seat, or no person, remains.

        A token needs the `play` scope.
      tags: [playing]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: finished, version: 30, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: 3, rating_change: null},
                  {color: blue, name: bob, player_id: p_b341b313230f942f, status: taken,
                    bot: null, is_bot: false, coached: false, time_bank: null, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: 1, rating_change: null}, {color: green, name: eve, player_id: p_5da27271ad19b256,
                    status: resigned, bot: null, is_bot: false, coached: false, time_bank: null,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: 2, rating_change: null}], you: red, made_by_you: true,
                invited_as: null, position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red,
                  players: [{color: red, cubes: [h2], cubes_left: 4, research: 1,
                      dominance: 1, cards: [], ships: [{id: A, number: 4, at: g2},
                        {id: B, number: 2, at: h3}, {id: C, number: 3, at: h1}], picks: 0,
                      retired: true}, {color: blue, cubes: [e8], cubes_left: 4, research: 1,
                      dominance: 1, cards: [], ships: [{id: A, number: 5, at: b9},
                        {id: B, number: 1, at: h7}, {id: C, number: 3, at: c8}], picks: 0,
                      retired: false}, {color: green, cubes: [b2, b5], cubes_left: 3,
                      research: 1, dominance: 1, cards: [], ships: [{id: A, number: 5,
                          at: a5}, {id: B, number: 2, at: b1}, {id: C, number: 3,
                          at: b4}, {id: D, number: 5, at: c2}], picks: 0, retired: true}],
                  market: [precocious, warlike, energetic, relocation, expansion,
                    sabotage], discards: [expansion], actions: 3, moved: [], used_ability: [],
                  used_cards: [], attacked: false, dormant: [], regular_turn: null,
                  asking: null, agenda: [], winner: null}, waiting: null, can_undo: false,
                claimable: false, paused_until: null, winner: blue, ending: last_remaining,
                clock: {start: 259200, increment: 86400, cap: 604800}, on_timeout: autopilot,
                public: false, rated: false, quick: false, title: '', agreements: true,
                competition: null, join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: 51eb0a0befb8be64d327f08555ca7958292d9213da37bb35b9fba9bcce612ecf,
                rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000033Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: '2027-02-01T13:00:00Z',
                you_left: resigned}
          links:
            rematch: {operationId: rematch, parameters: {id: $request.path.id}}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_playing-seat_retired'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/seats/me:
    get:
      operationId: getSeatSettings
      summary: Get your settings for a game
      description: |-
        Your standing orders, mail choice, muted players, note and place in the talk. Nobody else can see them.

        A token needs the `read` scope.
      tags: [playing]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeatSettings'}
              example: {color: red, standing_orders: null, mail: null, muted: [],
                note: '', talk_read: 0}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned-not_a_player'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    patch:
      operationId: changeSeatSettings
      summary: Change your settings for a game
      description: |-
        Standing orders apply from the next decision that comes to you.

        A token needs the `play` scope.
      tags: [playing]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeatChanges'}
            example: {standing_orders: {dangerous: 50}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SeatSettings'}
              example: {color: red, standing_orders: {rerolls: when_losing, dangerous: 50,
                  clever: ask, sabotage: ask}, mail: null, muted: [], note: '', talk_read: 0}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: giveUpSeat
      summary: Decline an invitation, or leave a game that has not started
      description: |-
        The seat becomes open. If the maker leaves, the game is cancelled.

        A token needs the `play` scope.
      tags: [games]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: syjw6n7mjx
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_open'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/seats/me/early-answers:
    get:
      operationId: getEarlyAnswers
      summary: Get your early answers
      description: |-
        With them come the questions that set-up has still to ask you. After set-up there are none of either.

        A token needs the `read` scope.
      tags: [early answers]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: vvm9m2pvun
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EarlyAnswers'}
              example: {version: 2, fleet: null, homes: [], places: [], questions: {
                  fleet: false, homes: [b2, h8], ships: [A, B, C], orbits: [{home: b2,
                      squares: [b1, a2]}, {home: h8, squares: [h7, g8]}]}, summary: [
                  'Home: you will be asked.', 'Places: you will be asked.'], warnings: []}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned-not_a_player'}
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_started'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    put:
      operationId: setEarlyAnswers
      summary: Answer set-up ahead
      description: |-
        These replace your earlier answers. Each is played when it is asked for, which may be at once. One that no longer fits is not played, and the game waits on you as usual.

        A token needs the `play` scope.
      tags: [early answers]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: vvm9m2pvun
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewEarlyAnswers'}
            example: {version: 2, homes: [b2, h8], places: [{ship: A, at: c2}, {ship: A,
                  at: g8}]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EarlyAnswers'}
              example: {version: 2, fleet: null, homes: [b2, h8], places: [{ship: A,
                    at: c2}, {ship: A, at: g8}], questions: {fleet: false, homes: [
                    b2, h8], ships: [A, B, C], orbits: [{home: b2, squares: [b1, a2]},
                    {home: h8, squares: [h7, g8]}]}, summary: ['Home: b2, or else
                    h8.', 'At b2: A on c2; for B and C you will be asked.', 'At h8:
                    A on g8; for B and C you will be asked.'], warnings: []}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_playing`: The game has not started, or has ended.
            - `set_up_over`: Set-up has nothing more to ask you.
            - `seat_retired`: You have resigned or forfeited this game.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: seat_retired,
                detail: You have resigned or forfeited this game.}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-orders_refused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/events:
    get:
      operationId: listEvents
      summary: List your events
      description: |-
        The news of all your games, in order and with no gaps, for 90 days. Keep the `cursor`, and ask for what came after. With `wait`, the answer comes as soon as there is an event, and meanwhile counts as an open stream. A filtered page may be empty and still have a `next`.

        A token needs the `read` scope.
      tags: [events]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: type
        in: query
        description: Only events of these types.
        schema:
          type: array
          items: {$ref: '#/components/schemas/NewsType'}
          maxItems: 20
      - name: game
        in: query
        description: Only events of the game with this id.
        schema: {type: string, maxLength: 40}
      - name: after
        in: query
        description: The `id` of the last event that you have, `0`, or `now`.
        schema: {type: string, pattern: '^([0-9]{1,18}|now)$', default: '0'}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: wait
        in: query
        description: The most seconds to wait, if there is no event.
        schema: {type: integer, minimum: 0, maximum: 60}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Feed'}
              example: {next: 'https://quantum.example.org/api/v1/events?after=117',
                previous: null, results: [{type: game_updated, id: '2', at: '2027-02-01T12:00:00Z',
                    game: vvm9m2pvun, version: 0}, {type: game_started, id: '3', at: '2027-02-01T12:00:00Z',
                    game: vvm9m2pvun}], cursor: '117'}
          links:
            listEvents:
              operationId: listEvents
              parameters: {after: $response.body#/cursor}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/events/stream:
    get:
      operationId: streamEvents
      summary: Stream your events
      description: |-
        Server-Sent Events for all your games on one connection. Each message's `data` is one `News`, as in `GET /events`, and its `id` is the cursor. The stream opens with a message that has only the `id` it starts from, and a comment follows every 15 seconds of silence. Reconnect with `Last-Event-ID`, which overrides `after`, to miss nothing.

        A token needs the `read` scope.
      tags: [events]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: type
        in: query
        description: Only events of these types.
        schema:
          type: array
          items: {$ref: '#/components/schemas/NewsType'}
          maxItems: 20
      - name: game
        in: query
        description: Only events of the game with this id.
        schema: {type: string, maxLength: 40}
      - name: after
        in: query
        description: The `id` of the last event that you have, `0`, or `now`.
        schema: {type: string, pattern: '^([0-9]{1,18}|now)$', default: now}
      - name: Last-Event-ID
        in: header
        description: It overrides `after`.
        schema: {type: string, pattern: '^([0-9]{1,18}|now)?$'}
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                title: StreamMessage
                description: 'Each message of the stream, which is sent as the lines
                  `id: ...` and `data: ...`.'
                type: object
                properties:
                  id: {type: string}
                  retry:
                    type: [string, integer]
                    description: 'In the first: the milliseconds before reconnecting.'
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema: {$ref: '#/components/schemas/News'}
                required: [id]
              example: {id: '239', data: '{"type":"competition_said","id":"239","at":"2027-02-01T13:00:00Z","game":"","competition":"tw955ucc2f","name":"Winter
                  League","by":"ann","text":"May the best fleet win.","is_announcement":false}'}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/stream:
    get:
      operationId: streamGame
      summary: Watch a game
      description: |-
        Server-Sent Events for any game that you may see: a `game_updated` at once, and again whenever its position, seats or clocks have changed. Table talk is not in it. It ends when you may no longer see the game.

        A token needs the `read` scope. It can be called with no token.
      tags: [events]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: join_code
        in: query
        description: From a player of a private game that has an open seat.
        schema: {type: string, maxLength: 40}
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                title: StreamMessage
                description: 'Each message of the stream, which is sent as the lines
                  `id: ...` and `data: ...`.'
                type: object
                properties:
                  id: {type: string}
                  retry:
                    type: [string, integer]
                    description: 'In the first: the milliseconds before reconnecting.'
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema: {$ref: '#/components/schemas/GameUpdatedNews'}
                required: [id]
              example: {retry: '2000', id: '1801486800000032', data: '{"type":"game_updated","id":"1801486800000032","at":"2027-02-01T13:00:00.000032Z","game":"8jvmj7ubsf","version":29}'}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/stream:
    get:
      operationId: streamCompetition
      summary: Watch a competition
      description: |-
        Server-Sent Events for any competition that you may see: a `competition_updated` at once, and again within two seconds of each change. It ends when you may no longer see the competition.

        A token needs the `read` scope. It can be called with no token.
      tags: [events]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - name: join_code
        in: query
        description: From the organiser of a private competition.
        schema: {type: string, maxLength: 40}
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                title: StreamMessage
                description: 'Each message of the stream, which is sent as the lines
                  `id: ...` and `data: ...`.'
                type: object
                properties:
                  id: {type: string}
                  retry:
                    type: [string, integer]
                    description: 'In the first: the milliseconds before reconnecting.'
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema: {$ref: '#/components/schemas/CompetitionUpdated'}
                required: [id]
              example: {retry: '2000', id: '8', data: '{"type":"competition_updated","id":"8","competition":"tw955ucc2f","version":8}'}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/webhooks:
    get:
      operationId: listWebhooks
      summary: List your webhooks
      description: |-
        With only the `notify` scope, a token sees and changes just those that it made. The channels that you added are among them. Oldest first.

        A token needs the `notify` scope.
      tags: [webhooks]
      security: [{token: []}, {oauth: [notify]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 200}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookPage'}
              example: {next: null, previous: null, results: [{id: 1, url: 'https://ann.example/quantum',
                    format: standard, types: [], enabled: true, failures: 0, failing_since: null,
                    next_try_at: null, created_at: '2027-02-01T13:00:00Z', made_by: {
                      id: 1, label: laptop}, quiets_mail: false, game: null, competition: null}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: createWebhook
      summary: Have your events posted to an address
      description: |-
        They are sent one at a time, in order and at least once, signed as Standard Webhooks. Discord, Slack and Web Push get a sentence for each event that a person would want to hear of. Subscribe to Web Push with the `push_key` of `GET /api/v1`; the manual has the fields of its messages. Revoking the token deletes the webhook.

        A token needs the `notify` scope.
      tags: [webhooks]
      security: [{token: []}, {oauth: [notify]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewWebhook'}
            example: {url: 'https://bot.example/hook', types: [your_turn]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedWebhook'}
              example: {id: 2, url: 'https://bot.example/hook', format: standard,
                types: [your_turn], enabled: true, failures: 0, failing_since: null,
                next_try_at: null, created_at: '2027-02-01T13:00:00Z', made_by: {
                  id: 1, label: laptop}, quiets_mail: false, game: null, competition: null,
                secret: whsec_s0f6f2Au…}
          headers:
            Location:
              description: The address of what was made.
              schema: {type: string}
          links:
            getWebhook:
              operationId: getWebhook
              parameters: {id: $response.body#/id}
            changeWebhook:
              operationId: changeWebhook
              parameters: {id: $response.body#/id}
            deleteWebhook:
              operationId: deleteWebhook
              parameters: {id: $response.body#/id}
            pingWebhook:
              operationId: pingWebhook
              parameters: {id: $response.body#/id}
            listDeliveries:
              operationId: listDeliveries
              parameters: {id: $response.body#/id}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '409': {$ref: '#/components/responses/limit_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
            - `invalid_webhook_url`: The server will not call this address.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: invalid_webhook_url, detail: The server will not call this address.}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/webhooks/{id}:
    get:
      operationId: getWebhook
      summary: Get a webhook
      description: |-
        It shows whether the address is failing, and when it is next tried.

        A token needs the `notify` scope.
      tags: [webhooks]
      security: [{token: []}, {oauth: [notify]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 1
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhook'}
              example: {id: 1, url: 'https://ann.example/quantum', format: standard,
                types: [], enabled: true, failures: 0, failing_since: null, next_try_at: null,
                created_at: '2027-02-01T13:00:00Z', made_by: {id: 1, label: laptop},
                quiets_mail: false, game: null, competition: null}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    patch:
      operationId: changeWebhook
      summary: Change a webhook, or switch it on or off
      description: |-
        Once it is on again, or has a new address, it is sent everything that it has missed. A new address sets the format.

        A token needs the `notify` scope.
      tags: [webhooks]
      security: [{token: []}, {oauth: [notify]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 1
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookChanges'}
            example: {enabled: false}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhook'}
              example: {id: 1, url: 'https://ann.example/quantum', format: standard,
                types: [], enabled: false, failures: 0, failing_since: null, next_try_at: null,
                created_at: '2027-02-01T13:00:00Z', made_by: {id: 1, label: laptop},
                quiets_mail: false, game: null, competition: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-invalid_webhook_url'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook
      description: |-
        Its delivery log goes with it.

        A token needs the `notify` scope.
      tags: [webhooks]
      security: [{token: []}, {oauth: [notify]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 1
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/webhooks/{id}/pings:
    post:
      operationId: pingWebhook
      summary: Send a webhook a test message
      description: |-
        It is tried once, at once, even if the webhook is off. If it arrives, events that were waiting for a retry follow.

        A token needs the `notify` scope.
      tags: [webhooks]
      security: [{token: []}, {oauth: [notify]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 1
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Ping'}
              example: {event_id: ping_806bf6a4fe9224fa6c15de99}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      summary: List a webhook's deliveries
      description: |-
        Every try of the last 14 days, newest first.

        A token needs the `notify` scope.
      tags: [webhooks]
      security: [{token: []}, {oauth: [notify]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 1
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeliveryPage'}
              example: {next: null, previous: null, results: [{id: 1, event_id: ping_1,
                    event_type: ping, delivered: true, status: 204, error: null, created_at: '2027-02-01T13:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/channel:
    get:
      operationId: getGameChannel
      summary: See whether a game has a chat channel
      description: |-
        A competition's game is also posted to the competition's channel, if that has one.

        A token needs the `read` scope. It can be called with no token.
      tags: [channels]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChannelSetting'}
              example: {channel: null}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    put:
      operationId: setGameChannel
      summary: Post a game to a Discord or Slack channel
      description: |-
        Whenever play comes to a person, the channel gets what happened and, on Discord, the board. It mentions that player if they have set `discord_id` or `slack_id`. Table talk is never posted. The other players are told, and this replaces any channel that the game had. Revoking the token removes it.

        A token needs the `play` scope.
      tags: [channels]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewChannel'}
            example: {url: 'https://chat.example/api/webhooks/1234/abcd', format: discord}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChannelSetting'}
              example: {channel: {format: discord, added_by: ann, added_at: '2027-02-01T13:00:00Z',
                  working: true}}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_playing`: The game has not started, or has ended.
            - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
                detail: 'There are as many games, tokens, addresses, webhooks or entrants
                  as there may be.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-invalid_webhook_url'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: removeGameChannel
      summary: Remove a game's chat channel
      description: |-
        Any of its players can.

        A token needs the `play` scope.
      tags: [channels]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/channel:
    get:
      operationId: getCompetitionChannel
      summary: See whether a competition has a chat channel
      description: |-
        Anyone who sees the competition can.

        A token needs the `read` scope. It can be called with no token.
      tags: [channels]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChannelSetting'}
              example: {channel: null}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    put:
      operationId: setCompetitionChannel
      summary: Post a competition to a Discord or Slack channel
      description: |-
        It gets the competition's log, results and announcements, and each of its games as a game's channel would.

        A token needs the `organise` scope.
      tags: [channels]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewChannel'}
            example: {url: 'https://chat.example/api/webhooks/1234/abcd', format: discord}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ChannelSetting'}
              example: {channel: {format: discord, added_by: ann, added_at: '2027-02-01T13:00:00Z',
                  working: true}}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_open-limit_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-invalid_webhook_url'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: removeCompetitionChannel
      summary: Remove a competition's chat channel
      description: |-
        Only its organiser can.

        A token needs the `organise` scope.
      tags: [channels]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/submissions:
    get:
      operationId: listSubmissions
      summary: List a game's log
      description: |-
        Oldest first, one entry for each version. Entries are only ever added: an `undo` is one more.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: after
        in: query
        description: Only what has happened since this version.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - name: turn
        in: query
        description: Only those made in this turn.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 1073741824}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SubmissionPage'}
              example: {next: null, previous: null, results: [{version: 1, player: null,
                    source: server, steps: [{player: null, order: null, automatic: false,
                        events: [{type: fleet_rolled, player: red, numbers: [5, 2,
                              6]}, {type: fleet_rolled, player: blue, numbers: [4,
                              1, 3]}], dice: [5, 2, 6, 4, 1, 3, 4, 2, 3], draws: []}],
                    story: ['ann (red) rolled a fleet: 5 for A, 2 for B and 6 for
                        C.', 'bob (blue) rolled a fleet: 4 for A, 1 for B and 3 for
                        C.', 'eve (green) rolled a fleet: 4 for A, 2 for B and 3 for
                        C.'], created_at: '2027-02-01T13:00:00Z', names: {red: ann,
                      blue: bob, green: eve, yellow: null}, turn: 0, app: null}, {
                    version: 2, player: red, source: api, steps: [{player: red, order: reroll,
                        automatic: false, events: [{type: fleet_rolled, player: red,
                            numbers: [4, 2, 3]}], dice: [4, 2, 3], draws: []}], story: [
                      'ann (red) rolled a fleet: 4 for A, 2 for B and 3 for C.'],
                    created_at: '2027-02-01T13:00:00Z', names: {red: ann, blue: bob,
                      green: eve, yellow: null}, turn: 0, app: laptop}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: submitOrders
      summary: Play orders
      description: |-
        If any order is unreadable, nothing is played. If one is illegal, what stands is everything up to the last order that rolled, drew or passed play, since a roll is never taken back. The answer is 201 if anything stands, and 422 if nothing does. Orders left over when play passes on or the game ends come back without an error. Words that are not exact play nothing, and the 422 has what they may mean in `readings`.

        A token needs the `play` scope.
      tags: [playing]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSubmission'}
            example: {version: 29, orders: research; end}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SubmissionResult'}
              example: {played: [research, end], not_played: [], skipped: [], stopped: null,
                error: null, events: [{type: research_changed, player: red, was: 1,
                    now: 2, cause: research}, {type: actions_ended, player: red, unused: 2}],
                game: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                  status: playing, version: 30, turn: 4, map: {id: beta-sector, name: Beta
                      Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                      name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                      is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                      autopilot: false, unreachable: false, vacation_until: null,
                      wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                      entropy: '', rank: null, rating_change: null}, {color: blue,
                      name: bob, player_id: p_b341b313230f942f, status: taken, bot: null,
                      is_bot: false, coached: true, time_bank: 604800.0, timeouts: 0,
                      autopilot: false, unreachable: false, vacation_until: null,
                      wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                      entropy: '', rank: null, rating_change: null}, {color: green,
                      name: eve, player_id: p_5da27271ad19b256, status: resigned,
                      bot: null, is_bot: false, coached: false, time_bank: null, timeouts: 0,
                      autopilot: false, unreachable: false, vacation_until: null,
                      wants_pause: null, wants_abandon: false, offered: true, replaced: null,
                      entropy: '', rank: null, rating_change: null}], you: red, made_by_you: true,
                  invited_as: null, position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: blue,
                    players: [{color: red, cubes: [h2], cubes_left: 4, research: 2,
                        dominance: 1, cards: [], ships: [{id: A, number: 4, at: g2},
                          {id: B, number: 2, at: h3}, {id: C, number: 3, at: h1}],
                        picks: 0, retired: false}, {color: blue, cubes: [e8], cubes_left: 4,
                        research: 1, dominance: 1, cards: [], ships: [{id: A, number: 5,
                            at: b9}, {id: B, number: 1, at: h7}, {id: C, number: 3,
                            at: c8}], picks: 0, retired: false}, {color: green, cubes: [
                          b2, b5], cubes_left: 3, research: 1, dominance: 1, cards: [],
                        ships: [{id: A, number: 5, at: a5}, {id: B, number: 2, at: b1},
                          {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                        picks: 0, retired: true}], market: [precocious, warlike, energetic,
                      relocation, expansion, sabotage], discards: [expansion], actions: 3,
                    moved: [], used_ability: [], used_cards: [], attacked: false,
                    dormant: [], regular_turn: null, asking: null, agenda: [], winner: null},
                  waiting: {decision: action, player: blue, deadline: '2027-02-08T13:00:00Z'},
                  can_undo: false, claimable: false, paused_until: null, winner: null,
                  ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                  on_timeout: autopilot, public: false, rated: false, quick: false,
                  title: '', agreements: true, competition: null, join_code: null,
                  seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                  seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000033Z',
                  started_at: '2027-02-01T13:00:00Z', finished_at: null}, story: [
                  ann (red) raised research to 2., ann (red) ended the turn with 2
                    actions unused., bob (blue) began a turn.], version: 30, turn: 3}
          headers:
            Location:
              description: The address of what was made.
              schema: {type: string}
          links:
            listLegalOrders:
              operationId: listLegalOrders
              parameters: {id: $request.path.id}
            getSubmission:
              operationId: getSubmission
              parameters: {id: $request.path.id, version: $response.body#/version}
            getTurn:
              operationId: getTurn
              parameters: {id: $request.path.id, number: $response.body#/turn}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `stale_version`: The game has moved on from the version that you named.
            - `not_your_turn`: The game is waiting on someone else.
            - `game_not_playing`: The game has not started, or has ended.
            - `seat_retired`: You have resigned or forfeited this game.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: seat_retired,
                detail: You have resigned or forfeited this game.}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
            - `orders_refused`: Nothing was played. The answer's `code` is the refusal's own.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: idempotency_key_reused, detail: The `Idempotency-Key` was used
                  for a different request.}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/turns:
    get:
      operationId: listTurns
      summary: List a game's turns
      description: |-
        Each with its story, times and events, and the position after it. The latest may still be being played.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: after
        in: query
        description: Only turns with a higher number.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - name: sort
        in: query
        description: Which come first.
        schema: {enum: [newest, oldest], type: string, default: oldest}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayedTurnPage'}
              example: {next: null, previous: null, results: [{number: 0, player: null,
                    finished: true, orders: [reroll, keep], events: [{type: fleet_rolled,
                        player: red, numbers: [5, 2, 6]}, {type: fleet_rolled, player: blue,
                        numbers: [4, 1, 3]}], position: {map: 8* 9 8*/8 9 8/8 7* 8,
                      turn: blue, players: [{color: red, cubes: [h2], cubes_left: 4,
                          research: 1, dominance: 1, cards: [], ships: [{id: A, number: 4,
                              at: g2}, {id: B, number: 2, at: h3}, {id: C, number: 3,
                              at: h1}], picks: 0, retired: false}, {color: blue, cubes: [
                            e8], cubes_left: 4, research: 1, dominance: 1, cards: [],
                          ships: [{id: A, number: 4, at: e7}, {id: B, number: 1, at: d8},
                            {id: C, number: 3, at: f8}], picks: 0, retired: false},
                        {color: green, cubes: [b2], cubes_left: 4, research: 1, dominance: 1,
                          cards: [], ships: [{id: A, number: 4, at: c2}, {id: B, number: 2,
                              at: b3}, {id: C, number: 3, at: b1}], picks: 0, retired: false}],
                      market: [precocious, warlike, energetic, expansion, expansion,
                        sabotage], discards: [], actions: 3, moved: [], used_ability: [],
                      used_cards: [], attacked: false, dormant: [], regular_turn: null,
                      asking: null, agenda: [], winner: null}, story: ['ann (red)
                        rolled a fleet: 5 for A, 2 for B and 6 for C.', 'bob (blue)
                        rolled a fleet: 4 for A, 1 for B and 3 for C.', 'eve (green)
                        rolled a fleet: 4 for A, 2 for B and 3 for C.', 'ann (red)
                        rolled a fleet: 4 for A, 2 for B and 3 for C.', bob (blue)
                        kept the fleet., eve (green) kept the fleet., bob (blue) won
                        the first turn with the lowest total., bob (blue) chose e8
                        as home (4 cubes left)., eve (green) chose b2 as home (4 cubes
                        left)., ann (red) chose h2 as home (4 cubes left) (automatic).,
                      bob (blue) placed frigate A on e7., bob (blue) placed battlestation
                        B on d8., bob (blue) placed destroyer C on f8., eve (green)
                        placed frigate A on c2., eve (green) placed flagship B on
                        b3., eve (green) placed destroyer C on b1., ann (red) placed
                        frigate A on g2., ann (red) placed flagship B on h3., ann
                        (red) placed destroyer C on h1., 'The market gained Precocious,
                        Warlike, Energetic, Expansion, Expansion and Sabotage.'],
                    began_at: '2027-02-01T13:00:00Z', ended_at: '2027-02-01T13:00:00Z',
                    first_version: 1, last_version: 15}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/turns/current:
    get:
      operationId: getCurrentTurn
      summary: Get the turn that is being played
      description: |-
        Of a finished game, the last one. The game may wait on another player than the turn's, so go by its `waiting`.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayedTurn'}
              example: {number: 3, player: red, finished: false, orders: [], events: [
                  {type: turn_began, player: red, actions: 3, momentum: false}, {
                    type: player_retired, player: green, cause: resigned}], position: {
                  map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, story: [ann (red) began a turn., eve
                    (green) resigned.], began_at: '2027-02-01T13:00:00Z', ended_at: null,
                first_version: 28, last_version: 29}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/turns/{number}:
    get:
      operationId: getTurn
      summary: Get one turn
      description: |-
        Its story, times, orders and events, and the position after it.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: number
        in: path
        description: The turn's number; 0 is the set-up.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
        required: true
        example: 1
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayedTurn'}
              example: {number: 1, player: blue, finished: true, orders: [move B c8,
                  move C h7], events: [{type: turn_began, player: blue, actions: 3,
                    momentum: false}, {type: ship_moved, player: blue, ship: B, origin: d8,
                    to: c8, by: move}], position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: green,
                  players: [{color: red, cubes: [h2], cubes_left: 4, research: 1,
                      dominance: 1, cards: [], ships: [{id: A, number: 4, at: g2},
                        {id: B, number: 2, at: h3}, {id: C, number: 3, at: h1}], picks: 0,
                      retired: false}, {color: blue, cubes: [e8], cubes_left: 4, research: 1,
                      dominance: 1, cards: [], ships: [{id: A, number: 5, at: b9},
                        {id: B, number: 1, at: h7}, {id: C, number: 3, at: c8}], picks: 0,
                      retired: false}, {color: green, cubes: [b2], cubes_left: 4,
                      research: 1, dominance: 1, cards: [], ships: [{id: A, number: 4,
                          at: c2}, {id: B, number: 2, at: b3}, {id: C, number: 3,
                          at: b1}], picks: 0, retired: false}], market: [precocious,
                    warlike, energetic, expansion, expansion, sabotage], discards: [],
                  actions: 3, moved: [], used_ability: [], used_cards: [], attacked: false,
                  dormant: [], regular_turn: null, asking: null, agenda: [], winner: null},
                story: [bob (blue) began a turn., bob (blue) moved B from d8 to c8.,
                  bob (blue) moved C from f8 to h7., bob (blue) warped C from h7 to
                    c8 and warped B from c8 to h7., bob (blue) modified A from a 4
                    to a 5 (interceptor)., bob (blue) moved A from e7 to b9., bob
                    (blue) ended the turn.], began_at: '2027-02-01T13:00:00Z', ended_at: '2027-02-01T13:00:00Z',
                first_version: 15, last_version: 21}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/submissions/{version}:
    get:
      operationId: getSubmission
      summary: Get one entry of the log
      description: |-
        The submission that made this version, with the turn that it was made in.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: version
        in: path
        description: The version that it made.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 2147483648}
        required: true
        example: 2
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Submission'}
              example: {version: 2, player: red, source: api, steps: [{player: red,
                    order: reroll, automatic: false, events: [{type: fleet_rolled,
                        player: red, numbers: [4, 2, 3]}], dice: [4, 2, 3], draws: []}],
                story: ['ann (red) rolled a fleet: 4 for A, 2 for B and 3 for C.'],
                created_at: '2027-02-01T13:00:00Z', names: {red: ann, blue: bob, green: eve,
                  yellow: null}, turn: 0, app: laptop}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/incidents:
    get:
      operationId: listIncidents
      summary: List what happened besides the moves
      description: |-
        Oldest first: timeouts, gifts of time, proposals, pauses, vacations, restores and the result. Merged with the log by `version`, they are the game's whole history.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: vvm9m2pvun
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: after
        in: query
        description: Only those after the one with this id.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 9007199254740992}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/IncidentPage'}
              example: {next: null, previous: null, results: [{id: 1, version: 2,
                    event: {type: timed_out, id: '', at: '2027-02-01T13:00:00Z', game: vvm9m2pvun,
                      player: blue, consequence: claimable, in_a_row: 0, excused: false},
                    story: ['bob (blue) ran out of time, so the forfeit could be claimed.'],
                    created_at: '2027-02-01T13:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/record:
    get:
      operationId: getRecord
      summary: Get a game's record
      description: |-
        The game so far as an analysis request, with its players and result. Once it is over, the record has the dice seed, and `quantum verify` checks it offline.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Record'}
              example: {new_game: {map: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, orders: "reroll\nkeep\nkeep\nhome
                  e8\nhome b2\nhome h2\nplace A e7\nplace B d8\nplace C f8\nplace
                  A c2\nplace B b3\nplace C b1\nplace A g2\nplace B h3\nplace C h1\nmove
                  B c8\nmove C h7\nwarp C B\nmodify A 5\nmove A b9\nend\ntransport
                  B A to b4 drop a5\nwarp C B\nmodify A 5\nconstruct b5\nend\ntake
                  expansion\nplace D c2", dice: [5, 2, 6, 4, 1, 3, 4, 2, 3, 4, 2,
                  3, 5], draws: [precocious, warlike, energetic, expansion, expansion,
                  sabotage, relocation], seat_changes: [{after: 28, player: green,
                    retired: true}], players: [{color: red, name: ann, entropy: '',
                    rank: null, replaced: []}, {color: blue, name: bob, entropy: '',
                    rank: null, replaced: []}, {color: green, name: eve, entropy: '',
                    rank: null, replaced: []}], result: null, latest_position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, fingerprint: cb8dd2866b7e25a16d81fb76a10c62d81b6ee2e468ab0076db6f11f92913b277,
                rules_version: 1, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_started'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/records:
    get:
      operationId: streamRecords
      summary: Download the finished public games
      description: |-
        One `PublicRecord` a line, in the order of finishing. To go on later, or after a broken connection, give the last whole line's `finished_at` as `after` and its `id` as `after_id`: no game is lost or repeated.

        It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: after
        in: query
        description: Only games that finished later than this.
        schema: {type: string, format: date-time}
      - name: after_id
        in: query
        description: 'With `after`: the game that finished then.'
        schema: {type: string, maxLength: 40}
      - name: limit
        in: query
        description: The most games. By default, all.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 2147483648}
      responses:
        '200':
          description: Lines of JSON. The schema is that of each line.
          content:
            application/x-ndjson:
              schema: {$ref: '#/components/schemas/PublicRecord'}
              example: {new_game: {map: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, orders: '',
                dice: [6, 1, 5, 6, 4, 4], draws: [], seat_changes: [{after: 0, player: blue,
                    retired: true}], players: [{color: red, name: ann, entropy: '',
                    rank: 1, replaced: []}, {color: blue, name: bob, entropy: '',
                    rank: 2, replaced: []}], result: {winner: red, ending: last_remaining},
                latest_position: {map: 7* 7 7/7 8 7/7 7 7*, turn: red, players: [
                    {color: red, cubes: [], cubes_left: 5, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 6, at: null}, {id: B, number: 1,
                          at: null}, {id: C, number: 5, at: null}], picks: 0, retired: false},
                    {color: blue, cubes: [], cubes_left: 5, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 6, at: null}, {id: B, number: 4,
                          at: null}, {id: C, number: 4, at: null}], picks: 0, retired: true}],
                  market: [], discards: [], actions: 0, moved: [], used_ability: [],
                  used_cards: [], attacked: false, dormant: [], regular_turn: null,
                  asking: {decision: fleet, player: red}, agenda: [{chore: ask, decision: {
                        decision: fleet, player: blue}}, {chore: find_first_player}],
                  winner: null}, fingerprint: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855,
                rules_version: 1, seed_hash: 3c899d048d1c4444d39939b1b2e476be762815acbaab09c010018877ca2f48c1,
                seed: c09d480b63d61ff64603e0f7ae9be0991ecfec5d89e9936ea974aacbad4f184f,
                id: sb43jzxs3h, map: alpha-sector, rated: false, programs: [], started_at: '2027-02-01T13:00:00Z',
                finished_at: '2027-02-01T13:00:00Z'}
            application/octet-stream: {schema: {type: string, format: binary}}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/review:
    get:
      operationId: getReview
      summary: Get a finished game's review
      description: |-
        Each seat's luck, skill and costliest turns, and everyone's chances turn by turn. The first request begins it in the background. The answer is a 202 until it is made, and the same from then on.

        A token needs the `read` scope. It can be called with no token.
      tags: [history]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: e56yjuu3nf
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
              example: {seats: [{color: red, initial: 0.5, luck: -0.03192760115305543,
                    skill: 0.5319276011530554, result: 1.0, summary: 'ann (red) began
                      at 50, had luck of -3 and skill of +53, and ended at 100.',
                    costly_turns: []}, {color: blue, initial: 0.5, luck: 0.03192760115305454,
                    skill: -0.5319276011530545, result: 0.0, summary: 'bob (blue)
                      began at 50, had luck of +3 and skill of -53, and ended at 0.',
                    costly_turns: []}], turns: [{number: 0, order: 0, chances: [0.5,
                      0.5], luck: [-0.0009397417484372506, 0.0009397417484365844]},
                  {number: 1, order: 10, chances: [0.6274731741006936, 0.37252682589930647],
                    luck: [-0.017078259434993248, 0.017078259434993193]}], graph: '<svg
                  xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 210" width="400"
                  height="210" stroke-linecap="round" stroke-linejoin="round" role="img"
                  aria-label="A g…', explanation: 'Luck is what the rolls and draws
                  added to a player''s chance of winning, against average ones. Skill
                  is the rest: their play against the others''. Both are a computer''s
                  estimates, in points out of 100.'}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '202':
          description: It is being made.
          headers:
            Retry-After:
              description: Seconds until it is worth asking again.
              schema: {type: integer}
          content:
            application/json:
              schema:
                title: Pending
                description: The answer is being made in the background. Ask again
                  after `Retry-After` seconds.
                type: object
                properties:
                  progress:
                    description: How much of it is made, from 0 to 1.
                    type: number
                required: [progress]
              example: {progress: 0.25}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_finished`: The game has not ended.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: game_not_finished,
                detail: The game has not ended.}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/board.svg:
    get:
      operationId: getBoardSvg
      summary: Get the board as SVG
      description: |-
        Squares, planets and ships carry `data-` attributes, so that a page can tell what was clicked. With `turn`, what happened in that turn is marked.

        A token needs the `read` scope. It can be called with no token.
      tags: [boards]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: turn
        in: query
        description: The board as this turn left it.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - name: since
        in: query
        description: Mark what changed after this version.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round"
                stroke-linejoin="round" viewBox="-25 -25 410 410" width="410" height="410"
                role="img" aria-label=…
            application/octet-stream: {schema: {type: string, format: binary}}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/board.png:
    get:
      operationId: getBoardPng
      summary: Get the board as PNG
      description: |-
        The same drawing as the SVG.

        A token needs the `read` scope. It can be called with no token.
      tags: [boards]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: turn
        in: query
        description: The board as this turn left it.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - name: since
        in: query
        description: Mark what changed after this version.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            image/png: {schema: {type: string, format: binary}}
            application/octet-stream: {schema: {type: string, format: binary}}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/board.txt:
    get:
      operationId: getBoardText
      summary: Get the board as text
      description: |-
        For a fixed-width font, with each player's state and the market.

        A token needs the `read` scope. It can be called with no token.
      tags: [boards]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: turn
        in: query
        description: The board as this turn left it.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
              example: |-
                |    a   b   c   d   e   f   g   h   i
                |
                | 1  .   gB  .   .   .   .   .   rC  .
                | 2  .  (8)  gD  .  (9)  .   rA (8)  .
                | 3  .   .   .   .   .   .   .   rB  .
                |
                | 4  .   gC  .   .   .   .   .   .   .
                | 5  gA (8)  .   .  (9)  .   .  (8)  .
                | 6  .   .   .   .   .   .   .   .   .
                |
                | 7  .   .   .   .   .   .   .   bB  .
                | 8  .  (8)  bC  .  (7)  .   .  (8)  .
                | 9  .   bA  .   .   .   .   .   .   .

                (Key: rA is red's ship A, (8) is a planet
                      numbered 8, a dot is empty)

                ■ red: A is a 4 on g2, B is a 2 on h3, C is a 3 on h1
                ● blue: A is a 5 on b9, B is a 1 on h7, C is a 3 on c8
                ▲ green: A is a 5 on a5, B is a 2 on b1, C is a 3 on b4, D is a 5 on c2
                ○ b2 (8): cube of green, 1 free slot
                ○ h2 (8)…
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/overview:
    get:
      operationId: getOverview
      summary: Get all that a board screen shows
      description: |-
        The game, its map's squares, the legal orders and unread talk. The story is by default from your last move, or for a spectator from the start of the previous turn, and leaves out what was undone.

        A token needs the `read` scope. It can be called with no token.
      tags: [boards]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: join_code
        in: query
        description: From a player of a private game that has an open seat.
        schema: {type: string, maxLength: 40}
      - name: since
        in: query
        description: Tell what has happened since this version.
        schema: {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Overview'}
              example: {game: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                  status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                      Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                      name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                      is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                      autopilot: false, unreachable: false, vacation_until: null,
                      wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                      entropy: '', rank: null, rating_change: null}, {color: blue,
                      name: bob, player_id: p_b341b313230f942f, status: taken, bot: null,
                      is_bot: false, coached: true, time_bank: 604800.0, timeouts: 0,
                      autopilot: false, unreachable: false, vacation_until: null,
                      wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                      entropy: '', rank: null, rating_change: null}, {color: green,
                      name: eve, player_id: p_5da27271ad19b256, status: resigned,
                      bot: null, is_bot: false, coached: false, time_bank: null, timeouts: 0,
                      autopilot: false, unreachable: false, vacation_until: null,
                      wants_pause: null, wants_abandon: false, offered: true, replaced: null,
                      entropy: '', rank: null, rating_change: null}], you: red, made_by_you: true,
                  invited_as: null, position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red,
                    players: [{color: red, cubes: [h2], cubes_left: 4, research: 1,
                        dominance: 1, cards: [], ships: [{id: A, number: 4, at: g2},
                          {id: B, number: 2, at: h3}, {id: C, number: 3, at: h1}],
                        picks: 0, retired: false}, {color: blue, cubes: [e8], cubes_left: 4,
                        research: 1, dominance: 1, cards: [], ships: [{id: A, number: 5,
                            at: b9}, {id: B, number: 1, at: h7}, {id: C, number: 3,
                            at: c8}], picks: 0, retired: false}, {color: green, cubes: [
                          b2, b5], cubes_left: 3, research: 1, dominance: 1, cards: [],
                        ships: [{id: A, number: 5, at: a5}, {id: B, number: 2, at: b1},
                          {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                        picks: 0, retired: true}], market: [precocious, warlike, energetic,
                      relocation, expansion, sabotage], discards: [expansion], actions: 3,
                    moved: [], used_ability: [], used_cards: [], attacked: false,
                    dormant: [], regular_turn: null, asking: null, agenda: [], winner: null},
                  waiting: {decision: action, player: red, deadline: '2027-02-06T13:00:00Z'},
                  can_undo: false, claimable: false, paused_until: null, winner: null,
                  ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                  on_timeout: autopilot, public: false, rated: false, quick: false,
                  title: '', agreements: true, competition: null, join_code: null,
                  seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                  seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000032Z',
                  started_at: '2027-02-01T13:00:00Z', finished_at: null}, geometry: {
                  columns: 9, rows: 9, squares: [a1, b1], void: [], planets: [{square: b2,
                      number: 8, slots: 2, starting: true, orbit: [b1, a2, c2, b3]},
                    {square: e2, number: 9, slots: 3, starting: false, orbit: [e1,
                        d2, f2, e3]}]}, legal: {version: 29, player: red, question: 'It
                    is your turn, and you have 3 actions left. It costs 1 to move,
                    attack, deploy, reconfigure or research, and 2 to construct a
                    cube on a planet whose number your ships in its orbit (the four
                    squares next to it) add up to exactly. You win by placing 4 more
                    cubes. Send "end" to finish your turn.', orders: [move A d1, move
                      A e1], actions: [{type: move, ship: A, to: d1, using: null},
                    {type: move, ship: A, to: e1, using: null}], attacks: [], costs: [
                    1, 1]}, story: [bob (blue) moved B from d8 to c8., bob (blue)
                    moved C from f8 to h7., bob (blue) warped C from h7 to c8 and
                    warped B from c8 to h7., bob (blue) modified A from a 4 to a 5
                    (interceptor)., bob (blue) moved A from e7 to b9., bob (blue)
                    ended the turn., eve (green) began a turn., eve (green) flew flagship
                    B from b3 to b4 and carried A from c2 to a5., eve (green) warped
                    C from b1 to b4 and warped B from b4 to b1., eve (green) modified
                    A from a 4 to a 5 (interceptor)., eve (green) constructed a cube
                    on b5 (3 cubes left) and earned a card pick., eve (green) ended
                    the turn., eve (green) took the gambit Expansion., The market
                    gained Relocation., eve (green) rolled a 5 (interceptor) for the
                    new ship D., eve (green) placed interceptor D on c2., ann (red)
                    began a turn., eve (green) resigned.], events: [{type: ship_moved,
                    player: blue, ship: B, origin: d8, to: c8, by: move}, {type: ship_moved,
                    player: blue, ship: C, origin: f8, to: h7, by: move}], unread: 1}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/messages:
    get:
      operationId: listMessages
      summary: List a game's table talk
      description: |-
        Oldest first, without players whom you have muted or blocked. Only the game's players can read it.

        A token needs the `read` scope.
      tags: [table talk]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MessagePage'}
              example: {next: null, previous: null, results: [{id: 1, player: blue,
                    name: bob, text: Good luck!, version: 29, created_at: '2027-02-01T13:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned-not_a_player'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: say
      summary: Say something at the table
      description: |-
        It reaches the other players' feeds at once, and their next turn mail. The player who is on move is mailed it within ten minutes. The game's version does not change.

        A token needs the `play` scope.
      tags: [table talk]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewMessage'}
            example: {text: You too.}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Message'}
              example: {id: 2, player: red, name: ann, text: You too., version: 29,
                created_at: '2027-02-01T13:00:00Z'}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/time-gifts:
    post:
      operationId: giveTime
      summary: Give an opponent time
      description: |-
        It costs you none, and may take their bank above the cap.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTimeGift'}
            example: {seconds: 86400}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 691200.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: green,
                    name: eve, player_id: p_5da27271ad19b256, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red,
                  deadline: '2027-02-06T13:00:00Z'}, can_undo: false, claimable: false,
                paused_until: null, winner: null, ending: null, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000033Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          $ref: '#/components/responses/game_not_playing-seat_retired-no_agreements'
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/pause:
    post:
      operationId: agreeToPause
      summary: Propose a pause, or agree to one
      description: |-
        The clocks stop when every person has agreed, for the shortest length asked; a game has 30 days of pause in all. Moves can still be made. A proposal lapses when someone who has not agreed moves.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPause'}
            example: {seconds: 604800}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: 604800,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 604800.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: green,
                    name: eve, player_id: p_5da27271ad19b256, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red,
                  deadline: '2027-02-06T13:00:00Z'}, can_undo: false, claimable: false,
                paused_until: null, winner: null, ending: null, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000033Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, proposals: [
                  {what: pause, player: red, seconds: 604800}]}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_playing`: The game has not started, or has ended.
            - `seat_retired`: You have resigned or forfeited this game.
            - `no_agreements`: This game has no pauses, gifts of time or abandoning.
            - `no_time_left`: The vacation, pause or gift asked for is more than what is left.
            - `already_away`: A vacation or pause is already running.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: already_away,
                detail: A vacation or pause is already running.}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: withdrawFromPause
      summary: Withdraw from a pause
      description: |-
        A running pause ends early when every person has withdrawn.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 604800.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: green,
                    name: eve, player_id: p_5da27271ad19b256, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red,
                  deadline: '2027-02-06T13:00:00Z'}, can_undo: false, claimable: false,
                paused_until: null, winner: null, ending: null, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000032Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_playing-seat_retired'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/abandonment:
    post:
      operationId: agreeToAbandon
      summary: Propose to abandon a game, or agree to
      description: |-
        When every person has, it ends with no winner and no rating change. A proposal lapses when someone who has not agreed moves.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: true, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 604800.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: green,
                    name: eve, player_id: p_5da27271ad19b256, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red,
                  deadline: '2027-02-06T13:00:00Z'}, can_undo: false, claimable: false,
                paused_until: null, winner: null, ending: null, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000033Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, proposals: [
                  {what: abandon, player: red, seconds: null}]}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          $ref: '#/components/responses/game_not_playing-seat_retired-no_agreements'
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: withdrawFromAbandoning
      summary: Withdraw your agreement to abandon
      description: |-
        The game goes on as before.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: 8jvmj7ubsf, url: 'https://quantum.example.org/games/8jvmj7ubsf',
                status: playing, version: 29, turn: 3, map: {id: beta-sector, name: Beta
                    Sector, rows: 8* 9 8*/8 9 8/8 7* 8, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 432000.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 604800.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}, {color: green,
                    name: eve, player_id: p_5da27271ad19b256, status: resigned, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: true, replaced: null, entropy: '', rank: null, rating_change: null}],
                you: red, made_by_you: true, invited_as: null, position: {map: 8*
                    9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red,
                  deadline: '2027-02-06T13:00:00Z'}, can_undo: false, claimable: false,
                paused_until: null, winner: null, ending: null, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 5658c7b7f078058bda46909f603aeefd993d623ec9c94a2852ad463b5d78d5fb,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000032Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/game_not_playing-seat_retired'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/claim:
    post:
      operationId: claimForfeit
      summary: Claim the forfeit of an opponent who is out of time
      description: |-
        Only in a game whose `on_timeout` is `claim`.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: vvm9m2pvun
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: vvm9m2pvun, url: 'https://quantum.example.org/games/vvm9m2pvun',
                status: finished, version: 3, turn: 0, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: false, time_bank: null, timeouts: 0, autopilot: false,
                    unreachable: false, vacation_until: null, wants_pause: null, wants_abandon: false,
                    offered: false, replaced: null, entropy: '', rank: 1, rating_change: null},
                  {color: blue, name: bob, player_id: p_b341b313230f942f, status: forfeited,
                    bot: null, is_bot: false, coached: false, time_bank: null, timeouts: 1,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: 2, rating_change: null}], you: red, made_by_you: true, invited_as: null,
                position: {map: 7* 7 7/7 8 7/7 7 7*, turn: red, players: [{color: red,
                      cubes: [], cubes_left: 5, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 2, at: null}, {id: B, number: 5, at: null},
                        {id: C, number: 4, at: null}], picks: 0, retired: false},
                    {color: blue, cubes: [], cubes_left: 5, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: null}, {id: B, number: 6,
                          at: null}, {id: C, number: 5, at: null}], picks: 0, retired: true}],
                  market: [], discards: [], actions: 0, moved: [], used_ability: [],
                  used_cards: [], attacked: false, dormant: [], regular_turn: null,
                  asking: {decision: fleet, player: blue}, agenda: [{chore: find_first_player}],
                  winner: null}, waiting: null, can_undo: false, claimable: false,
                paused_until: null, winner: red, ending: last_remaining, clock: {
                  start: 60, increment: 60, cap: 604800}, on_timeout: claim, public: false,
                rated: false, quick: false, title: '', agreements: true, competition: null,
                join_code: null, seed_hash: 38d0b98f4245e7c310fcdca267a5dfd4013e5e57c765167f2eb700cbb89353fe,
                seed: 1e3980478ccac92961df43df26dd2db0fd1d3415db01cdbd79d911256ff5a74e,
                rematch: null, created_at: '2027-02-01T12:00:00Z', updated_at: '2027-02-01T13:00:00.000001Z',
                started_at: '2027-02-01T12:00:00Z', finished_at: '2027-02-01T13:00:00Z'}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_a_player'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_playing`: The game has not started, or has ended.
            - `seat_retired`: You have resigned or forfeited this game.
            - `nothing_to_claim`: No opponent is out of time in a game where forfeits are claimed.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: nothing_to_claim,
                detail: No opponent is out of time in a game where forfeits are claimed.}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/vacation:
    post:
      operationId: beginVacation
      summary: Go on vacation
      description: |-
        Your clocks stand still in every game, and your opponents are told. You have 30 days in each calendar year.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewVacation'}
            example: {seconds: 604800}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Vacation'}
              example: {until: '2027-02-08T13:00:00Z', seconds_left: 1987200}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '409':
          description: |
            - `no_time_left`: The vacation, pause or gift asked for is more than what is left.
            - `already_away`: A vacation or pause is already running.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: already_away,
                detail: A vacation or pause is already running.}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: endVacation
      summary: Come back from vacation early
      description: |-
        The rest returns to your budget.

        A token needs the `play` scope.
      tags: [clocks]
      security: [{token: []}, {oauth: [play]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Vacation'}
              example: {until: null, seconds_left: 2592000}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/messages:
    get:
      operationId: listCompetitionMessages
      summary: List a competition's announcements and talk
      description: |-
        Newest first, without the talk of those whom you have blocked. Only the organiser and those who are in it can read them, in a public competition too.

        A token needs the `read` scope.
      tags: [competitions]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CompetitionMessagePage'}
              example: {next: null, previous: null, results: [{id: 1, competition: tw955ucc2f,
                    name: ann, text: May the best fleet win., is_announcement: false,
                    created_at: '2027-02-01T13:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          description: |
            - `missing_scope`: The token lacks the scope that the operation needs.
            - `banned`: The host has closed this account.
            - `not_an_entrant`: You have no place in this competition.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Forbidden, status: 403, code: not_an_entrant,
                detail: You have no place in this competition.}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: sayInCompetition
      summary: Say something to everyone in a competition
      description: |-
        The others are mailed what was said once a day at most.

        A token needs the `play` scope.
      tags: [competitions]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewMessage'}
            example: {text: 'Good luck, everyone!'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CompetitionMessage'}
              example: {id: 2, competition: tw955ucc2f, name: ann, text: 'Good luck,
                  everyone!', is_announcement: false, created_at: '2027-02-01T13:00:00Z'}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_an_entrant'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions:
    get:
      operationId: listCompetitions
      summary: List competitions
      description: |-
        Newest first: those that you organise, have entered or are invited to, or with `public` everyone's public ones.

        A token needs the `read` scope. It can be called with no token.
      tags: [competitions]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: public
        in: query
        description: Everyone's public competitions, in place of your own.
        schema: {type: boolean}
      - name: takes_entries
        in: query
        description: Only those that can be joined.
        schema: {type: boolean}
      - name: unfinished
        in: query
        description: Only those that are open or running.
        schema: {type: boolean}
      - name: status
        in: query
        description: Only those with this status.
        schema: {enum: [cancelled, finished, open, running], type: string}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CompetitionSummaryPage'}
              example: {next: null, previous: null, results: [{meetings: 1, at_once: 4,
                    division_size: 16, promoted: 2, reach: 5, challenges: 3, ends_at: null,
                    id: uh22rsqdqk, url: 'https://quantum.example.org/competitions/uh22rsqdqk',
                    name: Autumn League, season: 1, title: Autumn League, format: league,
                    status: finished, version: 9, organiser: ann, you: null, you_organise: true,
                    takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                        Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                      increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                    quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                    started_at: '2027-02-01T13:00:00Z', finished_at: '2027-02-01T13:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: createCompetition
      summary: Make a league, a knock-out or a ladder
      description: |-
        You organise it, and need not play. Invite people, or pass on its `join_url` or `join_code`, and then start it.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewCompetition'}
            example: {name: Summer League, format: league}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: 5w5ex5wedf, url: 'https://quantum.example.org/competitions/5w5ex5wedf',
                name: Summer League, season: 1, title: Summer League, format: league,
                status: open, version: 1, organiser: ann, you: null, you_organise: true,
                takes_entries: true, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: null, finished_at: null, rules: ['Everyone in a division
                    meets once. Games begin as players come free, up to 4 at once
                    each.', 'A win scores 1, and a tie ½. Whoever withdraws keeps
                    their results, loses the rest, and is listed last.', 'Ties go
                    to more points against those who are level (head-to-head), then
                    to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [],
                places: 0, winner: null, may_challenge: [], may_watch: true, may_talk: true,
                may_renew: false, offered_place: null, summaries: true, join_code: d9ax4b8zbz,
                join_url: 'https://quantum.example.org/competitions/5w5ex5wedf?join_code=d9ax4b8zbz',
                invitations: [], last_season: null, next_season: null}
          links:
            getCompetitionChannel:
              operationId: getCompetitionChannel
              parameters: {id: $response.body#/id}
            setCompetitionChannel:
              operationId: setCompetitionChannel
              parameters: {id: $response.body#/id}
            removeCompetitionChannel:
              operationId: removeCompetitionChannel
              parameters: {id: $response.body#/id}
            listCompetitionMessages:
              operationId: listCompetitionMessages
              parameters: {id: $response.body#/id}
            sayInCompetition:
              operationId: sayInCompetition
              parameters: {id: $response.body#/id}
            announce: {operationId: announce, parameters: {id: $response.body#/id}}
            getCompetition:
              operationId: getCompetition
              parameters: {id: $response.body#/id}
            listMatches:
              operationId: listMatches
              parameters: {id: $response.body#/id}
            listCompetitionIncidents:
              operationId: listCompetitionIncidents
              parameters: {id: $response.body#/id}
            joinCompetition:
              operationId: joinCompetition
              parameters: {id: $response.body#/id}
            changeMyEntry:
              operationId: changeMyEntry
              parameters: {id: $response.body#/id}
            leaveCompetition:
              operationId: leaveCompetition
              parameters: {id: $response.body#/id}
            challenge: {operationId: challenge, parameters: {id: $response.body#/id}}
            setEndDate:
              operationId: setEndDate
              parameters: {id: $response.body#/id}
            inviteToCompetition:
              operationId: inviteToCompetition
              parameters: {id: $response.body#/id}
            startCompetition:
              operationId: startCompetition
              parameters: {id: $response.body#/id}
            endCompetition:
              operationId: endCompetition
              parameters: {id: $response.body#/id}
            makeNextSeason:
              operationId: makeNextSeason
              parameters: {id: $response.body#/id}
            removeEntrant:
              operationId: removeEntrant
              parameters: {id: $response.body#/id}
            inviteSubstitute:
              operationId: inviteSubstitute
              parameters: {id: $response.body#/id}
            grantTime: {operationId: grantTime, parameters: {id: $response.body#/id}}
            settleGame:
              operationId: settleGame
              parameters: {id: $response.body#/id}
            voidGame: {operationId: voidGame, parameters: {id: $response.body#/id}}
            streamCompetition:
              operationId: streamCompetition
              parameters: {id: $response.body#/id}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-blocked'
        '409': {$ref: '#/components/responses/limit_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
            - `invalid_address`: That is not an email address.
            - `unknown_player`: No player has this name.
            - `unknown_map`: No map has this id.
            - `invalid_map`: The map breaks the map rules.
            - `invalid_clock`: The clock's cap is below its start.
            - `cannot_be_rated`: A rated game needs a start and an increment of 12 hours or more, and no bot seat.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: cannot_be_rated, detail: 'A rated game needs a start and an
                  increment of 12 hours or more, and no bot seat.'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}:
    get:
      operationId: getCompetition
      summary: Get a competition, with its standings
      description: |-
        A private one is not found by anyone but its organiser, entrants and invitees, and holders of its join code while it can be joined. `GET /games?competition=ID` lists its games.

        A token needs the `read` scope. It can be called with no token.
      tags: [competitions]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - name: join_code
        in: query
        description: From the organiser of a private competition.
        schema: {type: string, maxLength: 40}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: running, version: 8, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['Everyone
                    in a division meets once. Games begin as players come free, up
                    to 4 at once each.', 'A win scores 1, and a tie ½. Whoever withdraws
                    keeps their results, loses the rest, and is listed last.', 'Ties
                    go to more points against those who are level (head-to-head),
                    then to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 11, name: eve, player_id: p_5da27271ad19b256, status: entered,
                    division: 1, place: 1, seed: 1, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null, round: null,
                    beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}, {entrant: 10, name: bob, player_id: p_b341b313230f942f,
                    status: entered, division: 1, place: 2, seed: 2, played: 0, won: 0,
                    points: 0.0, playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: null, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: false, offered_place: null,
                summaries: true, join_code: null, join_url: null, invitations: [{
                    player: cat, undeliverable: false, in_place_of: eve}], last_season: null,
                next_season: null}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    patch:
      operationId: setEndDate
      summary: Set or move a competition's end date
      description: |-
        The entrants are told. With over 64 of them, the answer has only some rows of `standings`.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CompetitionChanges'}
            example: {ends_at: '2027-06-01T00:00:00Z'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: '2027-06-01T00:00:00Z', id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: running, version: 9, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['Everyone
                    in a division meets once. Games begin as players come free, up
                    to 4 at once each.', 'A win scores 1, and a tie ½. Whoever withdraws
                    keeps their results, loses the rest, and is listed last.', 'Ties
                    go to more points against those who are level (head-to-head),
                    then to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.', 'At the
                    end date, running games are ranked by cubes left, or tied if not
                    everyone has had a turn.'], standings: [{entrant: 11, name: eve,
                    player_id: p_5da27271ad19b256, status: entered, division: 1, place: 1,
                    seed: 1, played: 0, won: 0, points: 0.0, playing: 1, tie_breaks: [
                      0.0, 0, 0.0], moves: null, round: null, beaten: false, ahead_on: null,
                    tie_break: null, took_over_from: null, vacation_until: null},
                  {entrant: 10, name: bob, player_id: p_b341b313230f942f, status: entered,
                    division: 1, place: 2, seed: 2, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null, round: null,
                    beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: null, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: false, offered_place: null,
                summaries: true, join_code: null, join_url: null, invitations: [{
                    player: cat, undeliverable: false, in_place_of: eve}], last_season: null,
                next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_open'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/matches:
    get:
      operationId: listMatches
      summary: List a competition's matches
      description: |-
        Those to come, those being played and those decided: all that a fixture list, a cross-table or a bracket needs, with what holds each up.

        A token needs the `read` scope. It can be called with no token.
      tags: [competitions]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: division
        in: query
        description: Only this division's.
        schema: {type: integer, minimum: 1, maximum: 1000}
      - name: status
        in: query
        description: Only those with this status.
        schema:
          enum: [played, playing, settled, void, waiting, walkover]
          type: string
      - name: newest_first
        in: query
        description: For a ladder's latest challenges.
        schema: {type: boolean}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchPage'}
              example: {next: null, previous: null, results: [{id: 2, status: playing,
                    division: 1, round: 1, round_name: '', slot: 0, players: [{entrant: 11,
                        name: eve, player_id: p_5da27271ad19b256, color: red, rank: null,
                        wins: false}, {entrant: 10, name: bob, player_id: p_b341b313230f942f,
                        color: blue, rank: null, wins: false}], game: wrnjpue5j8,
                    result: null, is_replayed: false, decided_at: null, waits_for: 'eve
                      is to move, by Thu 4 Feb 13:00 UTC.', rulings: [{label: A win
                          for eve, effect: 'eve wins. The game ends now, and that
                          cannot be undone. No rating changes.', ranking: [p_5da27271ad19b256],
                        replay: false}, {label: A win for bob, effect: 'bob wins.
                          The game ends now, and that cannot be undone. No rating
                          changes.', ranking: [p_b341b313230f942f], replay: false},
                      {label: A tie, effect: 'eve and bob tie. The game ends now,
                          and that cannot be undone. No rating changes.', ranking: [],
                        replay: false}, {label: 'Void, and play it again', effect: 'The
                          game counts for nothing, and is played again, unrated. The
                          game ends now, and that cannot be undone. No rating changes.',
                        ranking: null, replay: true}, {label: Void, effect: 'The game
                          counts for nothing. The game ends now, and that cannot be
                          undone. No rating changes.', ranking: null, replay: false}]}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/incidents:
    get:
      operationId: listCompetitionIncidents
      summary: List a competition's public log
      description: |-
        Newest first: who came and went, forfeits, and everything that the organiser has decided. The organiser also sees who declined, with the scope `organise`.

        A token needs the `read` scope. It can be called with no token.
      tags: [competitions]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CompetitionIncidentPage'}
              example: {next: null, previous: null, results: [{at: '2027-02-01T13:00:00Z',
                    what: started, player: null, game: null, text: Play began.}, {
                    at: '2027-02-01T13:00:00Z', what: joined, player: eve, game: null,
                    text: eve joined.}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/entrants:
    post:
      operationId: joinCompetition
      summary: Join a competition, or take over the place that you are offered
      description: |-
        Joining is consent: its games then start with no further accepting. Joining twice changes nothing.

        A token needs the `play` scope.
      tags: [competitions]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 5jzppv4bs4
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewEntrant'}
            example: {join_code: 3r4ugfzha3}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: 5jzppv4bs4, url: 'https://quantum.example.org/competitions/5jzppv4bs4',
                name: Spring Cup, season: 1, title: Spring Cup, format: knockout,
                status: open, version: 4, organiser: ann, you: entered, you_organise: true,
                takes_entries: true, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: null, finished_at: null, rules: ['The winner of each table
                    of 2 goes on, and a match begins as soon as its players are known.
                    Seeds are by rating, and the best have the byes.', 'A tie, or
                    a game with no result, goes to the higher seed. Whoever withdraws
                    loses their next match, and is listed last.', 'Places are by the
                    round reached, then by the rank in that game, then by seed. If
                    it ends before the final, nobody wins.', 'Seats are shared out,
                    and in each game the dice decide who moves and picks a home first.',
                  'Players cannot pause or abandon a game, or give each other time.
                    The organiser can give time.'], standings: [{entrant: 4, name: bob,
                    player_id: p_b341b313230f942f, status: entered, division: 1, place: 1,
                    seed: null, played: 0, won: 0, points: 0, playing: 0, tie_breaks: [],
                    moves: null, round: null, beaten: false, ahead_on: null, tie_break: null,
                    took_over_from: null, vacation_until: null}, {entrant: 5, name: eve,
                    player_id: p_5da27271ad19b256, status: entered, division: 1, place: 2,
                    seed: null, played: 0, won: 0, points: 0, playing: 0, tie_breaks: [],
                    moves: null, round: null, beaten: false, ahead_on: null, tie_break: null,
                    took_over_from: null, vacation_until: null}, {entrant: 13, name: ann,
                    player_id: p_a4e974f237c9a4c3, status: entered, division: 1, place: 3,
                    seed: null, played: 0, won: 0, points: 0, playing: 0, tie_breaks: [],
                    moves: null, round: null, beaten: false, ahead_on: null, tie_break: null,
                    took_over_from: null, vacation_until: null}], places: 3, winner: null,
                may_challenge: [], may_watch: true, may_talk: true, may_renew: false,
                offered_place: null, summaries: true, join_code: 3r4ugfzha3, join_url: 'https://quantum.example.org/competitions/5jzppv4bs4?join_code=3r4ugfzha3',
                invitations: [{player: cat, undeliverable: false, in_place_of: null}],
                last_season: null, next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          description: |
            - `missing_scope`: The token lacks the scope that the operation needs.
            - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
            - `banned`: The host has closed this account.
            - `removed_from_competition`: The organiser has removed you, or given your place to a substitute.
            - `blocked`: One of the players has blocked the other.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Forbidden, status: 403, code: blocked,
                detail: One of the players has blocked the other.}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `seat_not_vacant`: Only a seat that resigned or forfeited takes a substitute.
            - `competition_not_open`: The competition has already started or ended.
            - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
                detail: 'There are as many games, tokens, addresses, webhooks or entrants
                  as there may be.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/entrants/me:
    patch:
      operationId: changeMyEntry
      summary: Turn a competition's weekly summary on or off
      description: |-
        That covers the mail of its talk too, but not announcements. Its organiser can too. With over 64 entrants, the answer has only some rows of `standings`.

        A token needs the `play` scope.
      tags: [competitions]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntrantChanges'}
            example: {summaries: false}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: running, version: 9, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['Everyone
                    in a division meets once. Games begin as players come free, up
                    to 4 at once each.', 'A win scores 1, and a tie ½. Whoever withdraws
                    keeps their results, loses the rest, and is listed last.', 'Ties
                    go to more points against those who are level (head-to-head),
                    then to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 11, name: eve, player_id: p_5da27271ad19b256, status: entered,
                    division: 1, place: 1, seed: 1, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null, round: null,
                    beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}, {entrant: 10, name: bob, player_id: p_b341b313230f942f,
                    status: entered, division: 1, place: 2, seed: 2, played: 0, won: 0,
                    points: 0.0, playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: null, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: false, offered_place: null,
                summaries: false, join_code: null, join_url: null, invitations: [
                  {player: cat, undeliverable: false, in_place_of: eve}], last_season: null,
                next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_an_entrant'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    delete:
      operationId: leaveCompetition
      summary: Decline an invitation, or leave a competition
      description: |-
        Leaving a running league or knock-out resigns your games in it, and cannot be undone. A ladder's games go on.

        A token needs the `play` scope.
      tags: [competitions]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 5jzppv4bs4
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_an_entrant'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_open'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/challenges:
    post:
      operationId: challenge
      summary: Challenge someone above you on a ladder
      description: |-
        The game begins at once.

        A token needs the `play` scope.
      tags: [competitions]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: q5gu9bt7jc
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewChallenge'}
            example: {player: eve}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example: {id: qrxzgtrsym, url: 'https://quantum.example.org/games/qrxzgtrsym',
                status: playing, version: 1, turn: 0, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, seats: [{color: red,
                    name: ann, player_id: p_a4e974f237c9a4c3, status: taken, bot: null,
                    is_bot: false, coached: true, time_bank: 259200.0, timeouts: 0,
                    autopilot: false, unreachable: false, vacation_until: null, wants_pause: null,
                    wants_abandon: false, offered: false, replaced: null, entropy: '',
                    rank: null, rating_change: null}, {color: blue, name: eve, player_id: p_5da27271ad19b256,
                    status: taken, bot: null, is_bot: false, coached: true, time_bank: 259200.0,
                    timeouts: 0, autopilot: false, unreachable: false, vacation_until: null,
                    wants_pause: null, wants_abandon: false, offered: false, replaced: null,
                    entropy: '', rank: null, rating_change: null}], you: red, made_by_you: false,
                invited_as: null, position: {map: 7* 7 7/7 8 7/7 7 7*, turn: red,
                  players: [{color: red, cubes: [], cubes_left: 5, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 1, at: null}, {id: B, number: 6,
                          at: null}, {id: C, number: 4, at: null}], picks: 0, retired: false},
                    {color: blue, cubes: [], cubes_left: 5, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 3, at: null}, {id: B, number: 2,
                          at: null}, {id: C, number: 4, at: null}], picks: 0, retired: false}],
                  market: [], discards: [], actions: 0, moved: [], used_ability: [],
                  used_cards: [], attacked: false, dormant: [], regular_turn: null,
                  asking: {decision: fleet, player: red}, agenda: [{chore: ask, decision: {
                        decision: fleet, player: blue}}, {chore: find_first_player}],
                  winner: null}, waiting: {decision: fleet, player: red, deadline: '2027-02-04T13:00:00Z'},
                can_undo: false, claimable: false, paused_until: null, winner: null,
                ending: null, clock: {start: 259200, increment: 86400, cap: 604800},
                on_timeout: autopilot, public: false, rated: false, quick: false,
                title: Club Ladder, agreements: false, competition: q5gu9bt7jc, join_code: null,
                seed_hash: 867fc8930d87cb23a0bcd95e55ca680284d367735602435de9e338df37b522c6,
                seed: null, rematch: null, created_at: '2027-02-01T13:00:00Z', updated_at: '2027-02-01T13:00:00.000001Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_an_entrant'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `competition_not_running`: The competition has not started, or has ended.
            - `cannot_challenge`: That player is out of reach, or one of you has all the challenges allowed.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: cannot_challenge,
                detail: 'That player is out of reach, or one of you has all the challenges
                  allowed.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-unknown_player'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/announcements:
    post:
      operationId: announce
      summary: Announce something to everyone in a competition
      description: |-
        Each entrant is mailed it at once.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewMessage'}
            example: {text: The last round ends on Friday.}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CompetitionMessage'}
              example: {id: 2, competition: tw955ucc2f, name: ann, text: The last
                  round ends on Friday., is_announcement: true, created_at: '2027-02-01T13:00:00Z'}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/invitations:
    post:
      operationId: inviteToCompetition
      summary: Invite people to a competition
      description: |-
        By name or address. If one of them is refused, nobody is invited.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 5jzppv4bs4
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewCompetitionInvitations'}
            example: {players: [dan]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: 5jzppv4bs4, url: 'https://quantum.example.org/competitions/5jzppv4bs4',
                name: Spring Cup, season: 1, title: Spring Cup, format: knockout,
                status: open, version: 4, organiser: ann, you: null, you_organise: true,
                takes_entries: true, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: null, finished_at: null, rules: ['The winner of each table
                    of 2 goes on, and a match begins as soon as its players are known.
                    Seeds are by rating, and the best have the byes.', 'A tie, or
                    a game with no result, goes to the higher seed. Whoever withdraws
                    loses their next match, and is listed last.', 'Places are by the
                    round reached, then by the rank in that game, then by seed. If
                    it ends before the final, nobody wins.', 'Seats are shared out,
                    and in each game the dice decide who moves and picks a home first.',
                  'Players cannot pause or abandon a game, or give each other time.
                    The organiser can give time.'], standings: [{entrant: 4, name: bob,
                    player_id: p_b341b313230f942f, status: entered, division: 1, place: 1,
                    seed: null, played: 0, won: 0, points: 0, playing: 0, tie_breaks: [],
                    moves: null, round: null, beaten: false, ahead_on: null, tie_break: null,
                    took_over_from: null, vacation_until: null}, {entrant: 5, name: eve,
                    player_id: p_5da27271ad19b256, status: entered, division: 1, place: 2,
                    seed: null, played: 0, won: 0, points: 0, playing: 0, tie_breaks: [],
                    moves: null, round: null, beaten: false, ahead_on: null, tie_break: null,
                    took_over_from: null, vacation_until: null}], places: 2, winner: null,
                may_challenge: [], may_watch: true, may_talk: true, may_renew: false,
                offered_place: null, summaries: true, join_code: 3r4ugfzha3, join_url: 'https://quantum.example.org/competitions/5jzppv4bs4?join_code=3r4ugfzha3',
                invitations: [{player: cat, undeliverable: false, in_place_of: null},
                  {player: dan, undeliverable: false, in_place_of: null}], last_season: null,
                next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser-blocked'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_open-limit_reached'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-invalid_address-unknown_player'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/start:
    post:
      operationId: startCompetition
      summary: Start a competition
      description: |-
        It then runs by itself. Unanswered invitations lapse, except a ladder's. A large field's games take a moment to begin.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 5jzppv4bs4
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: 5jzppv4bs4, url: 'https://quantum.example.org/competitions/5jzppv4bs4',
                name: Spring Cup, season: 1, title: Spring Cup, format: knockout,
                status: running, version: 4, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['The
                    winner of each table of 2 goes on, and a match begins as soon
                    as its players are known. Seeds are by rating, and the best have
                    the byes.', 'A tie, or a game with no result, goes to the higher
                    seed. Whoever withdraws loses their next match, and is listed
                    last.', 'Places are by the round reached, then by the rank in
                    that game, then by seed. If it ends before the final, nobody wins.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 5, name: eve, player_id: p_5da27271ad19b256, status: entered,
                    division: 1, place: 1, seed: 1, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [], moves: null, round: final, beaten: false,
                    ahead_on: null, tie_break: null, took_over_from: null, vacation_until: null},
                  {entrant: 4, name: bob, player_id: p_b341b313230f942f, status: entered,
                    division: 1, place: 2, seed: 2, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [], moves: null, round: final, beaten: false,
                    ahead_on: null, tie_break: null, took_over_from: null, vacation_until: null}],
                places: 2, winner: null, may_challenge: [], may_watch: true, may_talk: true,
                may_renew: false, offered_place: null, summaries: true, join_code: null,
                join_url: null, invitations: [], last_season: null, next_season: null}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `competition_not_open`: The competition has already started or ended.
            - `too_few_entrants`: It takes two entrants to start.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: too_few_entrants,
                detail: It takes two entrants to start.}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/end:
    post:
      operationId: endCompetition
      summary: End a competition now
      description: |-
        Running games are ranked as they stand, as at an end date. One that has not started is cancelled.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 5jzppv4bs4
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: 5jzppv4bs4, url: 'https://quantum.example.org/competitions/5jzppv4bs4',
                name: Spring Cup, season: 1, title: Spring Cup, format: knockout,
                status: cancelled, version: 4, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: null, finished_at: '2027-02-01T13:00:00Z', rules: ['The
                    winner of each table of 2 goes on, and a match begins as soon
                    as its players are known. Seeds are by rating, and the best have
                    the byes.', 'A tie, or a game with no result, goes to the higher
                    seed. Whoever withdraws loses their next match, and is listed
                    last.', 'Places are by the round reached, then by the rank in
                    that game, then by seed. If it ends before the final, nobody wins.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 4, name: bob, player_id: p_b341b313230f942f, status: entered,
                    division: 1, place: 1, seed: null, played: 0, won: 0, points: 0,
                    playing: 0, tie_breaks: [], moves: null, round: null, beaten: false,
                    ahead_on: null, tie_break: null, took_over_from: null, vacation_until: null},
                  {entrant: 5, name: eve, player_id: p_5da27271ad19b256, status: entered,
                    division: 1, place: 2, seed: null, played: 0, won: 0, points: 0,
                    playing: 0, tie_breaks: [], moves: null, round: null, beaten: false,
                    ahead_on: null, tie_break: null, took_over_from: null, vacation_until: null}],
                places: 2, winner: null, may_challenge: [], may_watch: true, may_talk: true,
                may_renew: false, offered_place: null, summaries: true, join_code: null,
                join_url: null, invitations: [], last_season: null, next_season: null}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_open'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/next-season:
    post:
      operationId: makeNextSeason
      summary: Make the next season
      description: |-
        It has the same options and no end date, and everyone who stayed to the end is invited. Promotion and relegation apply when it starts. Asking again gives the same one. If the organiser's account is closed, any entrant can ask.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: uh22rsqdqk
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: djkv75vss7, url: 'https://quantum.example.org/competitions/djkv75vss7',
                name: Autumn League, season: 2, title: 'Autumn League, season 2',
                format: league, status: open, version: 1, organiser: ann, you: null,
                you_organise: true, takes_entries: true, public: false, map: {id: alpha-sector,
                  name: Alpha Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {
                  start: 259200, increment: 86400, cap: 604800}, on_timeout: autopilot,
                rated: false, quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: null, finished_at: null, rules: ['Everyone in a division
                    meets once. Games begin as players come free, up to 4 at once
                    each.', 'A win scores 1, and a tie ½. Whoever withdraws keeps
                    their results, loses the rest, and is listed last.', 'Ties go
                    to more points against those who are level (head-to-head), then
                    to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [],
                places: 0, winner: null, may_challenge: [], may_watch: true, may_talk: true,
                may_renew: false, offered_place: null, summaries: true, join_code: 6danw9vsua,
                join_url: 'https://quantum.example.org/competitions/djkv75vss7?join_code=6danw9vsua',
                invitations: [{player: bob, undeliverable: false, in_place_of: null}],
                last_season: uh22rsqdqk, next_season: null}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `competition_not_finished`: The competition has not ended.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: competition_not_finished,
                detail: The competition has not ended.}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/removals:
    post:
      operationId: removeEntrant
      summary: Remove an entrant, or withdraw an invitation
      description: |-
        Their results stand, their running games are resigned and unrated, and the rest are walkovers.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRemoval'}
            example: {player: eve, reason: She has moved away.}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: running, version: 9, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['Everyone
                    in a division meets once. Games begin as players come free, up
                    to 4 at once each.', 'A win scores 1, and a tie ½. Whoever withdraws
                    keeps their results, loses the rest, and is listed last.', 'Ties
                    go to more points against those who are level (head-to-head),
                    then to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 10, name: bob, player_id: p_b341b313230f942f, status: entered,
                    division: 1, place: 1, seed: 2, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null, round: null,
                    beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}, {entrant: 11, name: eve, player_id: p_5da27271ad19b256,
                    status: removed, division: 1, place: 2, seed: 1, played: 0, won: 0,
                    points: 0.0, playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: null, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: false, offered_place: null,
                summaries: true, join_code: null, join_url: null, invitations: [{
                    player: cat, undeliverable: false, in_place_of: eve}], last_season: null,
                next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_open'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-invalid_address-unknown_player'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/substitutes:
    post:
      operationId: inviteSubstitute
      summary: Invite a substitute for an entrant
      description: |-
        When they join, they take over the place, with its results and its running games, which are then unrated.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSubstitute'}
            example: {player: bob, substitute: dan}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: running, version: 9, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['Everyone
                    in a division meets once. Games begin as players come free, up
                    to 4 at once each.', 'A win scores 1, and a tie ½. Whoever withdraws
                    keeps their results, loses the rest, and is listed last.', 'Ties
                    go to more points against those who are level (head-to-head),
                    then to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 11, name: eve, player_id: p_5da27271ad19b256, status: entered,
                    division: 1, place: 1, seed: 1, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null, round: null,
                    beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}, {entrant: 10, name: bob, player_id: p_b341b313230f942f,
                    status: entered, division: 1, place: 2, seed: 2, played: 0, won: 0,
                    points: 0.0, playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: null, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: false, offered_place: null,
                summaries: true, join_code: null, join_url: null, invitations: [{
                    player: cat, undeliverable: false, in_place_of: eve}, {player: dan,
                    undeliverable: false, in_place_of: bob}], last_season: null, next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser-blocked'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `seat_not_vacant`: Only a seat that resigned or forfeited takes a substitute.
            - `competition_not_running`: The competition has not started, or has ended.
            - `already_entered`: That player has, or has had, a place in the competition.
            - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
                detail: 'There are as many games, tokens, addresses, webhooks or entrants
                  as there may be.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-invalid_address-unknown_player'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/time-gifts:
    post:
      operationId: grantTime
      summary: Give an entrant time
      description: |-
        It may take their bank above the cap. An organiser can give themselves 7 days in all.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGrantOfTime'}
            example: {player: bob, seconds: 172800}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: running, version: 9, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['Everyone
                    in a division meets once. Games begin as players come free, up
                    to 4 at once each.', 'A win scores 1, and a tie ½. Whoever withdraws
                    keeps their results, loses the rest, and is listed last.', 'Ties
                    go to more points against those who are level (head-to-head),
                    then to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 11, name: eve, player_id: p_5da27271ad19b256, status: entered,
                    division: 1, place: 1, seed: 1, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null, round: null,
                    beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}, {entrant: 10, name: bob, player_id: p_b341b313230f942f,
                    status: entered, division: 1, place: 2, seed: 2, played: 0, won: 0,
                    points: 0.0, playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: null, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: false, offered_place: null,
                summaries: true, join_code: null, join_url: null, invitations: [{
                    player: cat, undeliverable: false, in_place_of: eve}], last_season: null,
                next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `game_not_playing`: The game has not started, or has ended.
            - `competition_not_running`: The competition has not started, or has ended.
            - `no_time_left`: The vacation, pause or gift asked for is more than what is left.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: no_time_left,
                detail: 'The vacation, pause or gift asked for is more than what is
                  left.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-unknown_player'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/settlements:
    post:
      operationId: settleGame
      summary: Settle a game
      description: |-
        A running game ends with this result. A finished one keeps its own, and this one counts in the competition; if they differ, its changes of rating are taken back. A match's `rulings` say what is possible, until 14 days after the end.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewSettlement'}
            example: {game: wrnjpue5j8, ranking: [bob]}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: finished, version: 9, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: '2027-02-01T13:00:00Z',
                rules: ['Everyone in a division meets once. Games begin as players
                    come free, up to 4 at once each.', 'A win scores 1, and a tie
                    ½. Whoever withdraws keeps their results, loses the rest, and
                    is listed last.', 'Ties go to more points against those who are
                    level (head-to-head), then to more wins, then to whoever scored
                    against stronger opponents (Sonneborn-Berger), then to the higher
                    seed.', 'More than 16 entrants are split into divisions, by rating
                    or by the last season. After each season, up to 2 will go up from
                    each, and as many down.', 'Seats are shared out, and in each game
                    the dice decide who moves and picks a home first.', 'Players cannot
                    pause or abandon a game, or give each other time. The organiser
                    can give time.'], standings: [{entrant: 10, name: bob, player_id: p_b341b313230f942f,
                    status: entered, division: 1, place: 1, seed: 2, played: 1, won: 1,
                    points: 1.0, playing: 0, tie_breaks: [0.0, 1, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}, {entrant: 11, name: eve, player_id: p_5da27271ad19b256,
                    status: entered, division: 1, place: 2, seed: 1, played: 1, won: 0,
                    points: 0.0, playing: 0, tie_breaks: [0.0, 0, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: bob, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: true, offered_place: null,
                summaries: true, join_code: null, join_url: null, invitations: [],
                last_season: null, next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          description: |
            - `missing_scope`: The token lacks the scope that the operation needs.
            - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
            - `banned`: The host has closed this account.
            - `not_a_player`: You do not play in this game.
            - `not_the_organiser`: Only the competition's organiser can do this.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Forbidden, status: 403, code: not_the_organiser,
                detail: Only the competition's organiser can do this.}
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_running-result_stands'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-unknown_player'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/competitions/{id}/voidings:
    post:
      operationId: voidGame
      summary: Declare a game void
      description: |-
        It counts for nothing in the competition, and ends if it is running. Its changes of rating are taken back, and a replay is unrated.

        A token needs the `organise` scope.
      tags: [organising]
      security: [{token: []}, {oauth: [organise]}]
      parameters:
      - name: id
        in: path
        description: The competition's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: tw955ucc2f
      - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewVoiding'}
            example: {game: wrnjpue5j8, replay: true}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Competition'}
              example: {meetings: 1, at_once: 4, division_size: 16, promoted: 2, reach: 5,
                challenges: 3, ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                name: Winter League, season: 1, title: Winter League, format: league,
                status: running, version: 9, organiser: ann, you: null, you_organise: true,
                takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                    Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                  increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                started_at: '2027-02-01T13:00:00Z', finished_at: null, rules: ['Everyone
                    in a division meets once. Games begin as players come free, up
                    to 4 at once each.', 'A win scores 1, and a tie ½. Whoever withdraws
                    keeps their results, loses the rest, and is listed last.', 'Ties
                    go to more points against those who are level (head-to-head),
                    then to more wins, then to whoever scored against stronger opponents
                    (Sonneborn-Berger), then to the higher seed.', 'More than 16 entrants
                    are split into divisions, by rating or by the last season. After
                    each season, up to 2 will go up from each, and as many down.',
                  'Seats are shared out, and in each game the dice decide who moves
                    and picks a home first.', 'Players cannot pause or abandon a game,
                    or give each other time. The organiser can give time.'], standings: [
                  {entrant: 11, name: eve, player_id: p_5da27271ad19b256, status: entered,
                    division: 1, place: 1, seed: 1, played: 0, won: 0, points: 0.0,
                    playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null, round: null,
                    beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}, {entrant: 10, name: bob, player_id: p_b341b313230f942f,
                    status: entered, division: 1, place: 2, seed: 2, played: 0, won: 0,
                    points: 0.0, playing: 1, tie_breaks: [0.0, 0, 0.0], moves: null,
                    round: null, beaten: false, ahead_on: null, tie_break: null, took_over_from: null,
                    vacation_until: null}], places: 2, winner: null, may_challenge: [],
                may_watch: true, may_talk: true, may_renew: false, offered_place: null,
                summaries: true, join_code: null, join_url: null, invitations: [{
                    player: cat, undeliverable: false, in_place_of: eve}], last_season: null,
                next_season: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          $ref: '#/components/responses/missing_scope-csrf_failed-banned-not_the_organiser'
        '404': {$ref: '#/components/responses/not_found'}
        '409': {$ref: '#/components/responses/competition_not_running-result_stands'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me:
    get:
      operationId: getMe
      summary: Get your account
      description: |-
        Your name, settings, vacation and rating.

        A token needs the `read` scope.
      tags: [account]
      security: [{token: []}, {oauth: [read]}]
      parameters: [{$ref: '#/components/parameters/IfNoneMatch'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
              example: {id: p_a4e974f237c9a4c3, name: ann, email: ann@example.org,
                is_bot: false, time_zone: UTC, mail: every_turn, mail_reminders: true,
                mail_invitations: true, coach: true, reminders: [43200], sleeping_hours: null,
                standing_orders: {rerolls: when_losing, dangerous: ask, clever: ask,
                  sabotage: ask}, vacation: {until: null, seconds_left: 2592000},
                rating: {rating: 0.21485532828184128, mu: 25.16471184332128, sigma: 8.31661883834648,
                  games: 1, provisional: true}, created_at: '2027-02-01T12:00:00Z',
                passes_chat: false, ends_turns: true, discord_id: '', slack_id: '',
                games_mailed_anyway: []}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    patch:
      operationId: changeMe
      summary: Change your name or settings
      description: |-
        `standing_orders` and `mail` are the defaults for every game that has none of its own.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AccountChanges'}
            example: {time_zone: Europe/Paris, mail: digest}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
              example: {id: p_a4e974f237c9a4c3, name: ann, email: ann@example.org,
                is_bot: false, time_zone: Europe/Paris, mail: digest, mail_reminders: true,
                mail_invitations: true, coach: true, reminders: [43200], sleeping_hours: null,
                standing_orders: {rerolls: when_losing, dangerous: ask, clever: ask,
                  sabotage: ask}, vacation: {until: null, seconds_left: 2592000},
                rating: {rating: 0.21485532828184128, mu: 25.16471184332128, sigma: 8.31661883834648,
                  games: 1, provisional: true}, created_at: '2027-02-01T12:00:00Z',
                passes_chat: false, ends_turns: true, discord_id: '', slack_id: '',
                games_mailed_anyway: []}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '409': {$ref: '#/components/responses/name_taken'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `invalid_name`: The name is empty, too long, reserved, or holds a character that it may not.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: invalid_name, detail: 'The name is empty, too long, reserved,
                  or holds a character that it may not.'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/deletion:
    post:
      operationId: deleteMe
      summary: Delete your account, for good
      description: |-
        You resign your running games. Your opponents keep their games, in which you become "deleted player".

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Deletion'}
            example: {name: ann}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/addresses:
    get:
      operationId: listAddresses
      summary: List your addresses
      description: |-
        You can sign in with any of them, and play by mail from any.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 200}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AddressPage'}
              example: {next: null, previous: null, results: [{id: 1, email: ann@example.org,
                    main: true, paused_at: null, made_by: null}, {id: 6, email: ann@work.example,
                    main: false, paused_at: null, made_by: null}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: addAddress
      summary: Add an address
      description: |-
        To change your address, add the new one with `main`, and then remove the old one.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AddressProof'}
            example: {email: ann@new.example, code: '86426030'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Address'}
              example: {id: 7, email: ann@new.example, main: false, paused_at: null,
                made_by: {id: 1, label: laptop}}
          links:
            makeAddressMain:
              operationId: makeAddressMain
              parameters: {id: $response.body#/id}
            removeAddress:
              operationId: removeAddress
              parameters: {id: $response.body#/id}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '409':
          description: |
            - `address_taken`: Another account has this address.
            - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
                detail: 'There are as many games, tokens, addresses, webhooks or entrants
                  as there may be.'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
            - `wrong_code`: The mailed code or link is wrong, used, expired, or was guessed at too often.
            - `invalid_address`: That is not an email address.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: invalid_address, detail: That is not an email address.}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/address-codes:
    post:
      operationId: requestAddressCode
      summary: Mail a code to a new address
      description: |-
        Give the code to `POST /me/addresses`.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewAddress'}
            example: {email: ann@new.example}
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SignInStarted'}
              example: {expires_in: 900}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-invalid_address'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/addresses/{id}/main:
    put:
      operationId: makeAddressMain
      summary: Make an address your main one
      description: |-
        Your mail goes there from now on.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 6
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Address'}
              example: {id: 6, email: ann@work.example, main: true, paused_at: null,
                made_by: null}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/addresses/{id}:
    delete:
      operationId: removeAddress
      summary: Remove an address
      description: |-
        It can no longer sign in or play for you.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 6
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `last_address`: An account's main address cannot be removed.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: last_address,
                detail: An account's main address cannot be removed.}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/blocks:
    get:
      operationId: listBlocks
      summary: List the players whom you have blocked
      description: |-
        Latest first.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProfilePage'}
              example: {next: null, previous: null, results: [{id: p_5da27271ad19b256,
                    name: eve, is_bot: false, rating: null, created_at: '2027-02-01T12:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    post:
      operationId: blockPlayer
      summary: Block a player
      description: |-
        Neither of you can invite the other or take an open seat beside them, and you no longer see their table talk. Running games go on.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewBlock'}
            example: {name: dan}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Profile'}
              example: {id: p_b6036a78d922e440, name: dan, is_bot: false, rating: null,
                created_at: '2027-02-01T12:00:00Z'}
          links:
            unblockPlayer:
              operationId: unblockPlayer
              parameters: {name: $response.body#/name}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused-unknown_player'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/blocks/{name}:
    delete:
      operationId: unblockPlayer
      summary: Unblock a player
      description: |-
        They are not told.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: name
        in: path
        description: A player's name, in any case, or id.
        schema: {type: string, maxLength: 200, minLength: 1}
        required: true
        example: eve
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/export:
    get:
      operationId: exportMe
      summary: Export all your data
      description: |-
        Your account, games, table talk, events and mail log, as one file. It holds no secret of a token or webhook, no seed of an unfinished game, and nobody else's address.

        A token needs the `account` scope.
      tags: [account]
      security: [{token: []}, {oauth: [account]}]
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
              example: {exported_at: '2027-02-01T13:00:00Z', account: {id: p_a4e974f237c9a4c3,
                  name: ann, email: ann@example.org, is_bot: false, time_zone: UTC,
                  mail: every_turn, mail_reminders: true, mail_invitations: true,
                  coach: true, reminders: [43200], sleeping_hours: null, standing_orders: {
                    rerolls: when_losing, dangerous: ask, clever: ask, sabotage: ask},
                  vacation: {until: null, seconds_left: 2592000}, rating: {rating: 0.21485532828184128,
                    mu: 25.16471184332128, sigma: 8.31661883834648, games: 1, provisional: true},
                  created_at: '2027-02-01T12:00:00Z', passes_chat: false, ends_turns: true,
                  discord_id: '', slack_id: '', games_mailed_anyway: []}, addresses: [
                  {id: 1, email: ann@example.org, main: true, paused_at: null, made_by: null},
                  {id: 6, email: ann@work.example, main: false, paused_at: null, made_by: null}],
                tokens: [{id: 1, label: laptop, scopes: [read, play, account], created_at: '2027-02-01T12:00:00Z',
                    last_used_at: '2027-02-01T13:00:00Z', made_by: null, app: null,
                    expires_at: null, game: null}, {id: 6, label: old phone, scopes: [
                      read], created_at: '2027-02-01T13:00:00Z', last_used_at: null,
                    made_by: {id: 1, label: laptop}, app: null, expires_at: null,
                    game: null}], webhooks: [{webhook: {id: 1, url: 'https://ann.example/quantum',
                      format: standard, types: [], enabled: true, failures: 0, failing_since: null,
                      next_try_at: null, created_at: '2027-02-01T13:00:00Z', made_by: {
                        id: 1, label: laptop}, quiets_mail: false, game: null, competition: null},
                    deliveries: [{id: 1, event_id: ping_1, event_type: ping, delivered: true,
                        status: 204, error: null, created_at: '2027-02-01T13:00:00Z'}]}],
                blocked: [eve], vacations: [], games: [{game: {id: vvm9m2pvun, url: 'https://quantum.example.org/games/vvm9m2pvun',
                      status: playing, version: 2, turn: 0, map: {id: alpha-sector,
                        name: Alpha Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5},
                      seats: [{color: red, name: ann, player_id: p_a4e974f237c9a4c3,
                          status: taken, bot: null, is_bot: false, coached: true,
                          time_bank: 60.0, timeouts: 0, autopilot: false, unreachable: false,
                          vacation_until: null, wants_pause: null, wants_abandon: false,
                          offered: false, replaced: null, entropy: '', rank: null,
                          rating_change: null}, {color: blue, name: bob, player_id: p_b341b313230f942f,
                          status: taken, bot: null, is_bot: false, coached: true,
                          time_bank: 0.0, timeouts: 0, autopilot: false, unreachable: false,
                          vacation_until: null, wants_pause: null, wants_abandon: false,
                          offered: false, replaced: null, entropy: '', rank: null,
                          rating_change: null}], you: red, made_by_you: true, invited_as: null,
                      position: {map: 7* 7 7/7 8 7/7 7 7*, turn: red, players: [{
                            color: red, cubes: [], cubes_left: 5, research: 1, dominance: 1,
                            cards: [], ships: [{id: A, number: 2, at: null}, {id: B,
                                number: 5, at: null}, {id: C, number: 4, at: null}],
                            picks: 0, retired: false}, {color: blue, cubes: [], cubes_left: 5,
                            research: 1, dominance: 1, cards: [], ships: [{id: A,
                                number: 5, at: null}, {id: B, number: 6, at: null},
                              {id: C, number: 5, at: null}], picks: 0, retired: false}],
                        market: [], discards: [], actions: 0, moved: [], used_ability: [],
                        used_cards: [], attacked: false, dormant: [], regular_turn: null,
                        asking: {decision: fleet, player: blue}, agenda: [{chore: find_first_player}],
                        winner: null}, waiting: {decision: fleet, player: blue, deadline: '2027-02-01T12:02:00Z'},
                      can_undo: false, claimable: true, paused_until: null, winner: null,
                      ending: null, clock: {start: 60, increment: 60, cap: 604800},
                      on_timeout: claim, public: false, rated: false, quick: false,
                      title: '', agreements: true, competition: null, join_code: null,
                      seed_hash: 38d0b98f4245e7c310fcdca267a5dfd4013e5e57c765167f2eb700cbb89353fe,
                      seed: null, rematch: null, created_at: '2027-02-01T12:00:00Z',
                      updated_at: '2027-02-01T13:00:00Z', started_at: '2027-02-01T12:00:00Z',
                      finished_at: null}, settings: {color: red, standing_orders: null,
                      mail: null, muted: [], note: '', talk_read: 0}, record: {new_game: {
                        map: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, orders: reroll, dice: [
                        4, 5, 5, 5, 6, 5, 2, 5, 4], draws: [], seat_changes: [], players: [
                        {color: red, name: ann, entropy: '', rank: null, replaced: []},
                        {color: blue, name: bob, entropy: '', rank: null, replaced: []}],
                      result: null, latest_position: {map: 7* 7 7/7 8 7/7 7 7*, turn: red,
                        players: [{color: red, cubes: [], cubes_left: 5, research: 1,
                            dominance: 1, cards: [], ships: [{id: A, number: 2, at: null},
                              {id: B, number: 5, at: null}, {id: C, number: 4, at: null}],
                            picks: 0, retired: false}, {color: blue, cubes: [], cubes_left: 5,
                            research: 1, dominance: 1, cards: [], ships: [{id: A,
                                number: 5, at: null}, {id: B, number: 6, at: null},
                              {id: C, number: 5, at: null}], picks: 0, retired: false}],
                        market: [], discards: [], actions: 0, moved: [], used_ability: [],
                        used_cards: [], attacked: false, dormant: [], regular_turn: null,
                        asking: {decision: fleet, player: blue}, agenda: [{chore: find_first_player}],
                        winner: null}, fingerprint: 2252306084551e464881ed2ce66f14cba93b84cf267d8830edda328b233a6400,
                      rules_version: 1, seed_hash: 38d0b98f4245e7c310fcdca267a5dfd4013e5e57c765167f2eb700cbb89353fe,
                      seed: null}, messages: []}], competitions: [{meetings: 1, at_once: 4,
                    division_size: 16, promoted: 2, reach: 5, challenges: 3, ends_at: null,
                    id: 5jzppv4bs4, url: 'https://quantum.example.org/competitions/5jzppv4bs4',
                    name: Spring Cup, season: 1, title: Spring Cup, format: knockout,
                    status: open, version: 3, organiser: ann, you: null, you_organise: true,
                    takes_entries: true, public: false, map: {id: alpha-sector, name: Alpha
                        Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                      increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                    quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                    started_at: null, finished_at: null}, {meetings: 1, at_once: 4,
                    division_size: 16, promoted: 2, reach: 5, challenges: 3, ends_at: null,
                    id: q5gu9bt7jc, url: 'https://quantum.example.org/competitions/q5gu9bt7jc',
                    name: Club Ladder, season: 1, title: Club Ladder, format: ladder,
                    status: running, version: 5, organiser: ann, you: entered, you_organise: true,
                    takes_entries: true, public: false, map: {id: alpha-sector, name: Alpha
                        Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                      increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                    quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                    started_at: '2027-02-01T13:00:00Z', finished_at: null}, {meetings: 1,
                    at_once: 4, division_size: 16, promoted: 2, reach: 5, challenges: 3,
                    ends_at: null, id: tw955ucc2f, url: 'https://quantum.example.org/competitions/tw955ucc2f',
                    name: Winter League, season: 1, title: Winter League, format: league,
                    status: running, version: 8, organiser: ann, you: null, you_organise: true,
                    takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                        Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                      increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                    quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                    started_at: '2027-02-01T13:00:00Z', finished_at: null}, {meetings: 1,
                    at_once: 4, division_size: 16, promoted: 2, reach: 5, challenges: 3,
                    ends_at: null, id: uh22rsqdqk, url: 'https://quantum.example.org/competitions/uh22rsqdqk',
                    name: Autumn League, season: 1, title: Autumn League, format: league,
                    status: finished, version: 9, organiser: ann, you: null, you_organise: true,
                    takes_entries: false, public: false, map: {id: alpha-sector, name: Alpha
                        Sector, rows: 7* 7 7/7 8 7/7 7 7*, cubes: 5}, clock: {start: 259200,
                      increment: 86400, cap: 604800}, on_timeout: autopilot, rated: false,
                    quick: false, agreements: false, created_at: '2027-02-01T13:00:00Z',
                    started_at: '2027-02-01T13:00:00Z', finished_at: '2027-02-01T13:00:00Z'}],
                competition_messages: [{id: 1, competition: tw955ucc2f, name: ann,
                    text: May the best fleet win., is_announcement: false, created_at: '2027-02-01T13:00:00Z'}],
                pool: null, events: [{type: game_updated, id: '2', at: '2027-02-01T12:00:00Z',
                    game: vvm9m2pvun, version: 0}, {type: game_started, id: '3', at: '2027-02-01T12:00:00Z',
                    game: vvm9m2pvun}], aliases: [{id: 1, email: ann@phone.example}],
                refuses_invitations: false, mail_sent: [{id: 3, kind: your_turn, game: vvm9m2pvun,
                    to: null, subject: null, status: sent, fate: It is waiting to
                      be sent., created_at: '2027-02-01T12:00:00Z', sent_at: '2027-02-01T12:00:00Z',
                    game_name: Alpha Sector (vvm9m2pvun), at: '2027-02-01T12:00:00Z'},
                  {id: 6, kind: timed_out, game: vvm9m2pvun, to: null, subject: null,
                    status: pending, fate: It is waiting to be sent., created_at: '2027-02-01T13:00:00Z',
                    sent_at: null, game_name: Alpha Sector (vvm9m2pvun), at: '2027-02-01T13:00:00Z'}],
                mail_received: [{id: 1, game: null, sender: ann@example.org, subject: 'Re:
                      Quantum', fate: '', received_at: '2027-02-01T13:00:00Z', game_name: null}]}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/mail/sent:
    get:
      operationId: listSentMail
      summary: List the mail sent to you
      description: |-
        Latest first, for 90 days, each with its fate. This answers "why did I get no mail?".

        A token needs the `account` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SentMailPage'}
              example: {next: null, previous: null, results: [{id: 51, kind: competition_notice,
                    game: null, to: null, subject: null, status: pending, fate: It
                      is waiting to be sent., created_at: '2027-02-01T13:00:00Z',
                    sent_at: null, game_name: null, at: '2027-02-01T13:00:00Z'}, {
                    id: 48, kind: competition_notice, game: null, to: null, subject: null,
                    status: pending, fate: It is waiting to be sent., created_at: '2027-02-01T13:00:00Z',
                    sent_at: null, game_name: null, at: '2027-02-01T13:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/mail/received:
    get:
      operationId: listReceivedMail
      summary: List the mail received from you
      description: |-
        Latest first, for 90 days, each with its fate.

        A token needs the `account` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReceivedMailPage'}
              example: {next: null, previous: null, results: [{id: 1, game: null,
                    sender: ann@example.org, subject: 'Re: Quantum', fate: '', received_at: '2027-02-01T13:00:00Z',
                    game_name: null}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/reply-addresses:
    delete:
      operationId: revokeReplyAddresses
      summary: Revoke all your reply addresses
      description: |-
        No mail sent so far can be played from. Each game that waits on you mails a new address.

        A token needs the `account` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [account]}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/reply-addresses:
    delete:
      operationId: revokeGameReplyAddresses
      summary: Revoke your reply addresses for one game
      description: |-
        If the game waits on you, it mails a new address.

        A token needs the `play` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [play]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/aliases:
    get:
      operationId: listAliases
      summary: List your aliases
      description: |-
        When a reply comes from an address that is not yours, you are asked by mail whether to allow it.

        A token needs the `account` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AliasPage'}
              example: {next: null, previous: null, results: [{id: 1, email: ann@phone.example}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/aliases/{id}:
    delete:
      operationId: removeAlias
      summary: Remove an alias
      description: |-
        Replies from it no longer play.

        A token needs the `account` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [account]}]
      parameters:
      - name: id
        in: path
        description: Its id.
        schema: {type: integer, minimum: 1, exclusiveMaximum: 9007199254740992}
        required: true
        example: 1
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '204': {description: No Content}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422':
          $ref: '#/components/responses/invalid_request-idempotency_key_reused'
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/me/mail/invitations:
    get:
      operationId: getInvitationChoice
      summary: See whether you refuse invitations
      description: |-
        Unsubscribing from an invitation turns this on.

        A token needs the `account` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [account]}]
      parameters: [{$ref: '#/components/parameters/IfNoneMatch'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InvitationChoice'}
              example: {refused: false}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
    put:
      operationId: setInvitationChoice
      summary: Refuse invitations, or take them again
      description: |-
        While you refuse them, invitations are not mailed. They are still in your games and your feed.

        A token needs the `account` scope.
      tags: [mail log]
      security: [{token: []}, {oauth: [account]}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/InvitationChoice'}
            example: {refused: true}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InvitationChoice'}
              example: {refused: true}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/mailed-position:
    get:
      operationId: getMailedPosition
      summary: Get the position that a turn mail showed
      description: |-
        It needs only the key from the mail's planning link, which goes in a header to stay out of logs. The key shows nothing that came later, and stops working when reply addresses are revoked.

        It can be called with no token.
      tags: [mail log]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: Link-Key
        in: header
        description: What follows the `#` in a turn mail's planning link.
        schema: {type: string, maxLength: 100}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MailedPosition'}
              example: {game: 8jvmj7ubsf, map_name: Beta Sector, version: 29, position: {
                  map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                        h2], cubes_left: 4, research: 1, dominance: 1, cards: [],
                      ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                        {id: C, number: 3, at: h1}], picks: 0, retired: false}, {
                      color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: true}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 3, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, seats: [{color: red, name: ann}, {color: blue,
                    name: bob}, {color: green, name: eve}], you: red, subject: '',
                is_current: true, is_yours: true}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/players:
    get:
      operationId: searchPlayers
      summary: Search for players
      description: |-
        An exact match comes first, then names that begin so, then the others. Addresses are never searched. The server's own bots have no account: they are a new game's `bots`.

        A token needs the `read` scope.
      tags: [players]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - name: search
        in: query
        description: Part of a name, in any case, or a whole id.
        schema: {type: string, maxLength: 200}
      - name: is_bot
        in: query
        description: Only programs, or only people.
        schema: {type: boolean}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProfilePage'}
              example: {next: null, previous: null, results: [{id: p_a4e974f237c9a4c3,
                    name: ann, is_bot: false, rating: {rating: 0.21485532828184128,
                      mu: 25.16471184332128, sigma: 8.31661883834648, games: 1, provisional: true},
                    created_at: '2027-02-01T12:00:00Z'}, {id: p_b341b313230f942f,
                    name: bob, is_bot: false, rating: {rating: -0.11456835836072088,
                      mu: 24.83528815667872, sigma: 8.31661883834648, games: 1, provisional: true},
                    created_at: '2027-02-01T12:00:00Z'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/leaderboard:
    get:
      operationId: getLeaderboard
      summary: Get the leaderboard
      description: |-
        Everyone who has finished a rated game, best first, with provisional ratings after all the others.

        It can be called with no token.
      tags: [players]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LeaderPage'}
              example: {next: null, previous: null, results: [{id: p_a4e974f237c9a4c3,
                    name: ann, is_bot: false, rating: {rating: 0.21485532828184128,
                      mu: 25.16471184332128, sigma: 8.31661883834648, games: 1, provisional: true},
                    created_at: '2027-02-01T12:00:00Z', rank: 1}, {id: p_b341b313230f942f,
                    name: bob, is_bot: false, rating: {rating: -0.11456835836072088,
                      mu: 24.83528815667872, sigma: 8.31661883834648, games: 1, provisional: true},
                    created_at: '2027-02-01T12:00:00Z', rank: 2}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/players/{name}:
    get:
      operationId: getPlayer
      summary: Get a player's profile
      description: |-
        Their name and rating. Nobody's address is ever shown.

        It can be called with no token.
      tags: [players]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: name
        in: path
        description: A player's name, in any case, or id.
        schema: {type: string, maxLength: 200, minLength: 1}
        required: true
        example: ann
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Profile'}
              example: {id: p_a4e974f237c9a4c3, name: ann, is_bot: false, rating: {
                  rating: 0.21485532828184128, mu: 25.16471184332128, sigma: 8.31661883834648,
                  games: 1, provisional: true}, created_at: '2027-02-01T12:00:00Z'}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/results/{name}:
    get:
      operationId: listResults
      summary: List a player's results
      description: |-
        Newest first, from the finished games that you may see: public ones, and your own.

        A token needs the `read` scope. It can be called with no token.
      tags: [players]
      security: [{token: []}, {oauth: [read]}, {}]
      parameters:
      - name: name
        in: path
        description: A player's name, in any case, or id.
        schema: {type: string, maxLength: 200, minLength: 1}
        required: true
        example: ann
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 50}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerResultPage'}
              example: {next: null, previous: null, results: [{game: e56yjuu3nf, map: Alpha
                      Sector, color: red, rank: 1, opponents: [bob], ending: last_remaining,
                    rating_change: 0.21485532828184128, finished_at: '2027-02-01T13:00:00Z',
                    left: false}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/missing_scope-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/games/{id}/hint:
    get:
      operationId: getHint
      summary: Get a hint
      description: |-
        The coach's first choice, with its reason, while the game waits on your coached seat. It sees the position, and never the dice. Nothing is played.

        A token needs the `read` scope.
      tags: [learning]
      security: [{token: []}, {oauth: [read]}]
      parameters:
      - name: id
        in: path
        description: The game's id.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: 8jvmj7ubsf
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hint'}
              example: {version: 29, title: Place a cube on h5, plan: 'Fly B to h4
                  carrying A to i5, swap C with B, turn A into a 5, construct on h5,
                  end the turn, take Expansion and put D on g5.', reason: 'It places
                  a cube, which leaves you 3 to place and earns a card. Expansion
                  is the coach''s pick of the market. Roll a new ship and place it.
                  A fleet has at most five ships.', orders: "transport B A to h4 drop
                  i5\nwarp C B\nmodify A 5\nconstruct h5\nend\ntake expansion\nplace
                  D g5"}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403':
          description: |
            - `missing_scope`: The token lacks the scope that the operation needs.
            - `banned`: The host has closed this account.
            - `not_a_player`: You do not play in this game.
            - `not_coached`: Only a coached seat gets hints.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Forbidden, status: 403, code: not_coached,
                detail: Only a coached seat gets hints.}
        '404': {$ref: '#/components/responses/not_found'}
        '409':
          description: |
            - `not_your_turn`: The game is waiting on someone else.
            - `game_not_playing`: The game has not started, or has ended.
            - `seat_retired`: You have resigned or forfeited this game.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Conflict, status: 409, code: seat_retired,
                detail: You have resigned or forfeited this game.}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/lessons:
    get:
      operationId: listLessons
      summary: List the lessons and puzzles
      description: |-
        On one page, in the order in which they are meant to be tried.

        It can be called with no token.
      tags: [learning]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 200}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LessonPage'}
              example: {next: null, previous: null, results: [{id: move, kind: lesson,
                    label: Lesson 1 of 11, title: Dice are ships, teaching: 'The red
                      die is your ship. It shows a 4, so it moves up to 4 squares,
                      but not diagonally. The four squares above, below, left and
                      right of a planet are its orbit.', task: Move your ship into
                      orbit of the planet numbered 8., by_tap: 'Tap the ship, and
                      then a square.', example: move A to c3, hint: 'The planet is
                      on e2. Its orbit is e1, d2, f2 and e3, and two of those are
                      in range.', depth: null, next: construct}, {id: construct, kind: lesson,
                    label: Lesson 2 of 11, title: Place a cube, teaching: 'You win
                      by placing all your cubes on planets. When your ships in a planet''s
                      orbit add up to exactly its number, you can construct a cube
                      there. That takes 2 of your 3 actions.', task: 'Make 8 in orbit
                      of the planet numbered 8, and construct on it.', by_tap: 'Move
                      a ship. Then tap the planet, which glows when the sum is right.',
                    example: 'move C to a3, then construct on b2', hint: 'Your 2 is
                      already in orbit. Which ship makes it 8?', depth: null, next: modify}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/lessons/{id}/attempts:
    post:
      operationId: attemptLesson
      summary: Try a lesson or puzzle
      description: |-
        Nothing is stored, and the same request always gets the same answer. Any orders that reach the goal solve it. A refused order is reported in `verdict`, with a 200.

        It can be called with no token.
      tags: [learning]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: id
        in: path
        description: Such as `construct`.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: construct
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewAttempt'}
            example: {played: [], orders: move B e1}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Attempt'}
              example: {lesson: {id: construct, kind: lesson, label: Lesson 2 of 11,
                  title: Place a cube, teaching: 'You win by placing all your cubes
                    on planets. When your ships in a planet''s orbit add up to exactly
                    its number, you can construct a cube there. That takes 2 of your
                    3 actions.', task: 'Make 8 in orbit of the planet numbered 8,
                    and construct on it.', by_tap: 'Move a ship. Then tap the planet,
                    which glows when the sum is right.', example: 'move C to a3, then
                    construct on b2', hint: 'Your 2 is already in orbit. Which ship
                    makes it 8?', depth: null, next: modify}, verdict: open, message: 'In
                  orbit of e2 you have 2 + 6 = 8, and it needs exactly 8.', played: [
                  move B e1], events: [{type: ship_moved, player: red, ship: B, origin: a1,
                    to: e1, by: move}], position: {map: 7 8, turn: red, players: [
                    {color: red, cubes: [b2], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 2, at: f2}, {id: B, number: 6,
                          at: e1}, {id: C, number: 5, at: c3}], picks: 0, retired: false},
                    {color: blue, cubes: [], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [], picks: 0, retired: false}], market: [
                    agile, ferocious, brilliant, expansion, expansion, sabotage],
                  discards: [], actions: 2, moved: [B], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, waiting: {decision: action, player: red},
                legal: [move A f1, move A e3], actions: [{type: move, ship: A, to: f1,
                    using: null}, {type: move, ship: A, to: e3, using: null}], solution: Construct
                  on e2., error: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/limits:
    get:
      operationId: getLimits
      summary: Get the limits
      description: |-
        Sizes, counts and rates, as this host has set them.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters: [{$ref: '#/components/parameters/IfNoneMatch'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Limits'}
              example: {body_bytes: 1048576, orders_in_a_submission: 200, orders_undone_in_a_turn: 200,
                name_characters: 40, message_characters: 2000, note_characters: 1000,
                unfinished_games: 1000, tokens: 100, addresses: 10, webhooks: 10,
                channels: 30, open_streams: 100, gift_seconds: 2592000, pause_seconds_in_a_game: 2592000,
                vacation_seconds_in_a_year: 2592000, feed_seconds: 7776000, shortest_rated_clock_seconds: 43200,
                rates: [{what: requests, most: 12000, seconds: 60}, {what: anonymous
                      requests, most: 3000, seconds: 60}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/maps:
    get:
      operationId: listMaps
      summary: List the published maps
      description: |-
        All 70, on one page. A game can also be made on a random map, or on rows of your own.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 200}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MapPage'}
              example: {next: null, previous: null, results: [{id: alpha-sector, name: Alpha
                      Sector, group: basic, players: 2, cubes: 5, rows: 7* 7 7/7 8
                      7/7 7 7*}, {id: beta-sector, name: Beta Sector, group: basic,
                    players: 3, cubes: 5, rows: 8* 9 8*/8 9 8/8 7* 8}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/maps/{id}/board.svg:
    get:
      operationId: getMapSvg
      summary: Get a published map as SVG
      description: |-
        The empty board, with its starting planets marked.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: id
        in: path
        description: Such as `alpha-sector`.
        schema: {type: string, maxLength: 40, minLength: 1}
        required: true
        example: alpha-sector
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round"
                stroke-linejoin="round" viewBox="-25 -25 410 410" width="410" height="410"
                role="img" aria-label=…
            application/octet-stream: {schema: {type: string, format: binary}}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '404': {$ref: '#/components/responses/not_found'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/cards:
    get:
      operationId: listCards
      summary: List the cards
      description: |-
        The 31 command cards and 6 gambits, on one page.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 200}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CardPage'}
              example: {next: null, previous: null, results: [{id: agile, name: Agile,
                    deck: command, copies: 1, effect: Your ships move 1 square further.
                      Strike and Tactical stay at 1.}, {id: arrogant, name: Arrogant,
                    deck: command, copies: 1, effect: 'At the start of your turn,
                      gain 1 action if you have more ships on the map than each other
                      player.'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/ships:
    get:
      operationId: listShips
      summary: List the kinds of ship
      description: |-
        A ship's number is its range, and gives it one of six abilities.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters:
      - name: cursor
        in: query
        description: From the `next` or `previous` link.
        schema: {type: string, maxLength: 200}
      - name: limit
        in: query
        description: The most results on a page.
        schema: {type: integer, minimum: 1, maximum: 200, default: 200}
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ShipKindPage'}
              example: {next: null, previous: null, results: [{number: 1, name: battlestation,
                    ability: 'Strike: attack an enemy next to it, free, without using
                      its move.'}, {number: 2, name: flagship, ability: 'Transport:
                      carry one of your ships from a surrounding square as it moves.'}]}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/map-previews:
    post:
      operationId: previewMap
      summary: See the map that a new game would have
      description: |-
        For random and custom maps. To play on a random one that you like, give the same `map_seed`, or its rows.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MapChoice'}
            example: {map: random, players: 3, map_seed: 7}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MapPreview'}
              example: {map: {id: random, name: Random 7, group: random, players: 3,
                  cubes: 5, rows: 10 8 . 8 10/. 7* . 7*/. 8 . 8/8 7 7* 7 8}, svg: '<svg
                  xmlns="http://www.w3.org/2000/svg" stroke-linecap="round" stroke-linejoin="round"
                  viewBox="-31 -31 662 542" width="662" height="542" role="img" aria-label=…',
                geometry: {columns: 15, rows: 12, squares: [a1, b1], void: [], planets: [
                    {square: b2, number: 10, slots: 4, starting: false, orbit: [b1,
                        a2, c2, b3]}, {square: e2, number: 8, slots: 2, starting: false,
                      orbit: [e1, d2, f2, e3]}]}}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422':
          description: |
            - `invalid_request`: A field or parameter is missing, unknown or out of range.
            - `unknown_map`: No map has this id.
            - `invalid_map`: The map breaks the map rules.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
                code: invalid_map, detail: The map breaks the map rules.}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1:
    get:
      operationId: getServer
      summary: Get the server's name, version and main links
      description: |-
        An app can call it to check an address that a player has typed.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters: [{$ref: '#/components/parameters/IfNoneMatch'}]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Server'}
              example: {name: Quantum by Mail, version: 0.3.0, links: {web: 'https://quantum.example.org/',
                  docs: 'https://quantum.example.org/api/docs', openapi: 'https://quantum.example.org/api/v1/openapi.json',
                  oauth: 'https://quantum.example.org/.well-known/oauth-authorization-server',
                  rules: 'https://quantum.example.org/api/v1/rules.txt', notation: 'https://quantum.example.org/api/v1/notation.txt',
                  limits: 'https://quantum.example.org/api/v1/limits', me: 'https://quantum.example.org/api/v1/me',
                  games: 'https://quantum.example.org/api/v1/games', events: 'https://quantum.example.org/api/v1/events'},
                push_key: BK3-dniNa-RABOqt1NjPPhOyqyw1_jjMNbpDhCQWi6j8tcnMYgmcbkOMR3zBQibi_MXYXyAG0wqG2iSUqqad_aw}
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/rules.txt:
    get:
      operationId: getRules
      summary: Get the rules of the game as text
      description: |-
        The manual's chapter, in Markdown, for an assistant or a terminal.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters: [{$ref: '#/components/parameters/IfNoneMatch'}]
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
              example: |-
                # The rules of Quantum

                Quantum was designed by Eric Zimmerman and published by Funforge (2013). This unofficial page states the revised edition
                with its published errata, in our own words. **Ruling** marks a point that the published rules leave open. Words in `code`
                are [orders or decisions](notation.md#orders).

                ## The game in brief

                Your ships are dice. A ship's number is how far it moves, and also how weak it is: a 6 crosses the map, and a 1 wins
                its fights. Each number has an ability of its own too.

                You win by placing all your cubes on planets. There are two ways to place one:

                - **Construct.** Bring ships next to a planet so that their numbers add up to exactly the planet's number.
                - …
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/notation.txt:
    get:
      operationId: getNotation
      summary: Get the notation of orders as text
      description: |-
        The manual's chapter, in Markdown.

        It can be called with no token.
      tags: [reference]
      security: [{token: []}, {oauth: []}, {}]
      parameters: [{$ref: '#/components/parameters/IfNoneMatch'}]
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
              example: |-
                # Orders, positions and analysis

                One notation serves email, the API, the web page and the log. [The rules](rules.md) say what each order does.

                ## Orders

                These are the canonical spellings: what the server prints, and what `legal` lists. `A` and `B` are your ships, and
                `c3` is a square.

                | Decision | Orders |
                |---|---|
                | `fleet` | `keep` · `reroll` |
                | `home` | `home b2` |
                | `place` | `place A b1` · `place D scrapyard` (never in set-up) |
                | `action` | `move A c3` · `attack A d4 from d3` · `reconfigure A` · `deploy A b1` · `construct e5` · `research` · `end` |
                | `action`, abilities | `strike A d4` · `transport A B to c3 drop c4` · `warp A B` · `modify A 3` · `reconfigure A free` |
                | `action`…
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '400': {$ref: '#/components/responses/bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '422': {$ref: '#/components/responses/invalid_request'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/analysis:
    post:
      operationId: analyzeOrders
      summary: See what happens if some orders are played
      description: |-
        It needs no game: you give the position, the dice and the draws. A refused order is reported in `error`, with a 200. A request that cannot be used at all gets a 422 with the same `error`.

        It can be called with no token.
      tags: [analysis]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnalysisRequest'}
            example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                  {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 4, at: g2}, {id: B, number: 2,
                        at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                  {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                        at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                  {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                        at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                    picks: 0, retired: false}], market: [precocious, warlike, energetic,
                  relocation, expansion, sabotage], discards: [expansion], actions: 3,
                moved: [], used_ability: [], used_cards: [], attacked: false, dormant: [],
                regular_turn: null, asking: null, agenda: [], winner: null}, orders: reconfigure
                A, dice: [5, 2]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                    {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: g2}, {id: B, number: 2,
                          at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                    {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: false}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 2, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, played: [reconfigure A], events: [{type: ship_rolled,
                    player: red, ship: A, was: 4, rolls: [5], number: 5}], error: null,
                waiting: {decision: action, player: red}, legal: [move A c1, move
                    A d1], actions: [{type: move, ship: A, to: c1, using: null}, {
                    type: move, ship: A, to: d1, using: null}], winner: null, dice_left: [
                  2]}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-orders_refused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/analysis/trials:
    post:
      operationId: tryOrders
      summary: Try some orders with random luck
      description: |-
        As `POST /analysis`, but the server rolls and draws at random, and the orders may be in any words that have exactly one meaning. No game's dice are used or revealed.

        It can be called with no token.
      tags: [analysis]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Trial'}
            example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                  {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 4, at: g2}, {id: B, number: 2,
                        at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                  {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                        at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                  {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                        at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                    picks: 0, retired: false}], market: [precocious, warlike, energetic,
                  relocation, expansion, sabotage], discards: [expansion], actions: 3,
                moved: [], used_ability: [], used_cards: [], attacked: false, dormant: [],
                regular_turn: null, asking: null, agenda: [], winner: null}, orders: reconfigure
                A}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                    {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 3, at: g2}, {id: B, number: 2,
                          at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                    {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                          at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                    {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                      cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                          at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5,
                          at: c2}], picks: 0, retired: false}], market: [precocious,
                    warlike, energetic, relocation, expansion, sabotage], discards: [
                    expansion], actions: 2, moved: [], used_ability: [], used_cards: [],
                  attacked: false, dormant: [], regular_turn: null, asking: null,
                  agenda: [], winner: null}, played: [reconfigure A], events: [{type: ship_rolled,
                    player: red, ship: A, was: 4, rolls: [3], number: 3}], error: null,
                waiting: {decision: action, player: red}, legal: [move A e1, move
                    A f1], actions: [{type: move, ship: A, to: e1, using: null}, {
                    type: move, ship: A, to: f1, using: null}], winner: null, dice_left: []}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-orders_refused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/analysis/descriptions:
    post:
      operationId: describePosition
      summary: Describe any position
      description: |-
        The events in English, the question that is open, the odds of each attack, and the board with the events marked.

        It can be called with no token.
      tags: [analysis]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Scene'}
            example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                  {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 4, at: g2}, {id: B, number: 2,
                        at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                  {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                        at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                  {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                        at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                    picks: 0, retired: false}], market: [precocious, warlike, energetic,
                  relocation, expansion, sabotage], discards: [expansion], actions: 3,
                moved: [], used_ability: [], used_cards: [], attacked: false, dormant: [],
                regular_turn: null, asking: null, agenda: [], winner: null}, names: {
                red: ann}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Description'}
              example: {story: [], question: 'It is your turn, and you have 3 actions
                  left. It costs 1 to move, attack, deploy, reconfigure or research,
                  and 2 to construct a cube on a planet whose number your ships in
                  its orbit (the four squares next to it) add up to exactly. You win
                  by placing 4 more cubes. Send "end" to finish your turn.', attacks: [],
                svg: '<svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round"
                  stroke-linejoin="round" viewBox="-25 -25 410 410" width="410" height="410"
                  role="img" aria-label=…'}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-orders_refused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/analysis/board.svg:
    post:
      operationId: drawPosition
      summary: Draw any position as SVG
      description: |-
        For replays and analysis boards.

        It can be called with no token.
      tags: [analysis]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BoardRequest'}
            example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                  {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 4, at: g2}, {id: B, number: 2,
                        at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                  {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                        at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                  {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                        at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                    picks: 0, retired: false}], market: [precocious, warlike, energetic,
                  relocation, expansion, sabotage], discards: [expansion], actions: 3,
                moved: [], used_ability: [], used_cards: [], attacked: false, dormant: [],
                regular_turn: null, asking: null, agenda: [], winner: null}}
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round"
                stroke-linejoin="round" viewBox="-25 -25 410 410" width="410" height="410"
                role="img" aria-label=…
            application/octet-stream: {schema: {type: string, format: binary}}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-orders_refused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/analysis/plans:
    post:
      operationId: planTurn
      summary: Plan a turn, with a branch for each result of a roll
      description: |-
        An attack or a reconfigure ends its branch and opens others. The answer writes the whole as orders with conditions, and plays nothing. If the branch to `show` has forked, its first result is shown.

        It can be called with no token.
      tags: [analysis]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewPlan'}
            example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                  {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 4, at: g2}, {id: B, number: 2,
                        at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                  {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                        at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                  {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                        at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                    picks: 0, retired: false}], market: [precocious, warlike, energetic,
                  relocation, expansion, sabotage], discards: [expansion], actions: 3,
                moved: [], used_ability: [], used_cards: [], attacked: false, dormant: [],
                regular_turn: null, asking: null, agenda: [], winner: null}, branches: [
                {when: [], orders: [research]}]}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Plan'}
              example: {script: research, branches: [{when: [], orders: [research],
                    chance: null, ending: open}], shown: {when: [], position: {map: 8*
                      9 8*/8 9 8/8 7* 8, turn: red, players: [{color: red, cubes: [
                          h2], cubes_left: 4, research: 2, dominance: 1, cards: [],
                        ships: [{id: A, number: 4, at: g2}, {id: B, number: 2, at: h3},
                          {id: C, number: 3, at: h1}], picks: 0, retired: false},
                      {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                        cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                            at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                      {color: green, cubes: [b2, b5], cubes_left: 3, research: 1,
                        dominance: 1, cards: [], ships: [{id: A, number: 5, at: a5},
                          {id: B, number: 2, at: b1}, {id: C, number: 3, at: b4},
                          {id: D, number: 5, at: c2}], picks: 0, retired: false}],
                    market: [precocious, warlike, energetic, relocation, expansion,
                      sabotage], discards: [expansion], actions: 2, moved: [], used_ability: [],
                    used_cards: [], attacked: false, dormant: [], regular_turn: null,
                    asking: null, agenda: [], winner: null}, waiting: {decision: action,
                    player: red}, question: You have 2 actions left., orders: [move
                      A d1, move A e1], actions: [{type: move, ship: A, to: d1, using: null},
                    {type: move, ship: A, to: e1, using: null}], attacks: [], unknown_ships: [],
                  may_interrupt: [], svg: '<svg xmlns="http://www.w3.org/2000/svg"
                    stroke-linecap="round" stroke-linejoin="round" viewBox="-25 -25
                    410 410" width="410" height="410" role="img" aria-label=…'}}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-orders_refused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
  /api/v1/readings:
    post:
      operationId: readWords
      summary: Read orders in a player's own words
      description: |-
        It gives what a mailed reply with this text would get, and plays nothing. Words that give no order, such as a question or a command, have no readings and are not `exact`. Nor are orders that the rules would refuse.

        It can be called with no token.
      tags: [analysis]
      security: [{token: []}, {oauth: []}, {}]
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewReading'}
            example: {position: {map: 8* 9 8*/8 9 8/8 7* 8, turn: red, players: [
                  {color: red, cubes: [h2], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 4, at: g2}, {id: B, number: 2,
                        at: h3}, {id: C, number: 3, at: h1}], picks: 0, retired: false},
                  {color: blue, cubes: [e8], cubes_left: 4, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: b9}, {id: B, number: 1,
                        at: h7}, {id: C, number: 3, at: c8}], picks: 0, retired: false},
                  {color: green, cubes: [b2, b5], cubes_left: 3, research: 1, dominance: 1,
                    cards: [], ships: [{id: A, number: 5, at: a5}, {id: B, number: 2,
                        at: b1}, {id: C, number: 3, at: b4}, {id: D, number: 5, at: c2}],
                    picks: 0, retired: false}], market: [precocious, warlike, energetic,
                  relocation, expansion, sabotage], discards: [expansion], actions: 3,
                moved: [], used_ability: [], used_cards: [], attacked: false, dormant: [],
                regular_turn: null, asking: null, agenda: [], winner: null}, text: 'Reserch,
                then end my turn. Ann', names: {red: ann}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reading'}
              example: {exact: false, readings: ["research\nend"], in_words: [Research
                    and end the turn.], question: '"Reserch" was taken to mean "research".
                  Do you mean this? Research and end the turn.', doubts: ['"Reserch"
                    was taken to mean "research".'], unread: [], answers: [], error: null}
        '400': {$ref: '#/components/responses/malformed_json-bad_request'}
        '401': {$ref: '#/components/responses/not_authenticated'}
        '403': {$ref: '#/components/responses/csrf_failed-banned'}
        '413': {$ref: '#/components/responses/too_large'}
        '415': {$ref: '#/components/responses/unsupported_media_type'}
        '422': {$ref: '#/components/responses/invalid_request-orders_refused'}
        '429': {$ref: '#/components/responses/rate_limited'}
        '500': {$ref: '#/components/responses/server_error'}
        '503': {$ref: '#/components/responses/unavailable'}
webhooks:
  event:
    post:
      operationId: receiveEvent
      summary: One of your events, or a ping
      description: Signed as Standard Webhooks. Answer within 10 seconds. Redirects
        are not followed.
      tags: [webhooks]
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same in every try of one message. Drop an id that you have
          already handled.
        schema: {type: string}
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in Unix seconds.
        schema: {type: string}
      - name: webhook-signature
        in: header
        required: true
        description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`, under
          the webhook''s secret.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookMessage'}
            example: {type: your_turn, timestamp: '2027-02-01T13:00:00Z', data: {
                type: your_turn, id: '171', at: '2027-02-01T13:00:00Z', game: 8jvmj7ubsf,
                version: 28, color: red, decision: action, deadline: '2027-02-06T13:00:00Z',
                title: Beta Sector, turn: 3, opponents: [bob, eve], question: You
                  have 3 actions left.}, recipient: {id: p_a4e974f237c9a4c3, name: ann}}
      responses:
        2XX: {description: 'It is delivered, and the next one follows.'}
        '410': {description: The webhook is switched off.}
        default:
          description: It is tried again, after a wait that doubles from 2 seconds
            to an hour.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /tokens`.
    oauth:
      type: oauth2
      description: For apps that others use. `POST /oauth/register` with a `client_name`
        and `redirect_uris` gives a `client_id`. There is no client secret, and the
        code flow needs PKCE with S256. `/.well-known/oauth-authorization-server`
        lists the endpoints.
      flows:
        authorizationCode:
          authorizationUrl: /oauth/authorize
          tokenUrl: /oauth/token
          refreshUrl: /oauth/token
          scopes:
            read: See your games, private ones too, with their table talk, your notes
              and your settings
            play: 'Play as you: start, join, move in and resign games, talk at the
              table, and manage your invitations'
            notify: 'Be sent your news as it happens: turns, invitations, results
              and table talk'
            organise: Run competitions in your name
            account: 'Manage your whole account: addresses, mail, settings, tokens,
              webhooks and competitions'
        x-deviceAuthorization:
          deviceAuthorizationUrl: /oauth/device
          tokenUrl: /oauth/token
          refreshUrl: /oauth/token
          scopes:
            read: See your games, private ones too, with their table talk, your notes
              and your settings
            play: 'Play as you: start, join, move in and resign games, talk at the
              table, and manage your invitations'
            notify: 'Be sent your news as it happens: turns, invitations, results
              and table talk'
            organise: Run competitions in your name
            account: 'Manage your whole account: addresses, mail, settings, tokens,
              webhooks and competitions'
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Any unique text. For a day, the same request with the same key
        gets the first answer again.
      schema: {type: string, maxLength: 255}
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of an answer that you already have.
      schema: {type: string}
  responses:
    bad_request:
      description: |
        - `bad_request`: The request cannot be read as HTTP for this server.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Bad Request, status: 400, code: bad_request,
            detail: The request cannot be read as HTTP for this server.}
    malformed_json-bad_request:
      description: |
        - `malformed_json`: The body is not JSON.
        - `bad_request`: The request cannot be read as HTTP for this server.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Bad Request, status: 400, code: bad_request,
            detail: The request cannot be read as HTTP for this server.}
    not_authenticated:
      description: |
        - `not_authenticated`: There is no token, or it is unknown or revoked.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unauthorized, status: 401, code: not_authenticated,
            detail: 'There is no token, or it is unknown or revoked.'}
    banned:
      description: |
        - `banned`: The host has closed this account.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: banned,
            detail: The host has closed this account.}
    csrf_failed-banned:
      description: |
        - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
        - `banned`: The host has closed this account.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: banned,
            detail: The host has closed this account.}
    missing_scope-banned:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `banned`: The host has closed this account.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: banned,
            detail: The host has closed this account.}
    missing_scope-banned-not_a_player:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `banned`: The host has closed this account.
        - `not_a_player`: You do not play in this game.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: not_a_player,
            detail: You do not play in this game.}
    missing_scope-csrf_failed-banned:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
        - `banned`: The host has closed this account.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: banned,
            detail: The host has closed this account.}
    missing_scope-csrf_failed-banned-blocked:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
        - `banned`: The host has closed this account.
        - `blocked`: One of the players has blocked the other.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: blocked,
            detail: One of the players has blocked the other.}
    missing_scope-csrf_failed-banned-not_a_player:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
        - `banned`: The host has closed this account.
        - `not_a_player`: You do not play in this game.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: not_a_player,
            detail: You do not play in this game.}
    missing_scope-csrf_failed-banned-not_an_entrant:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
        - `banned`: The host has closed this account.
        - `not_an_entrant`: You have no place in this competition.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: not_an_entrant,
            detail: You have no place in this competition.}
    missing_scope-csrf_failed-banned-not_the_organiser:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
        - `banned`: The host has closed this account.
        - `not_the_organiser`: Only the competition's organiser can do this.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: not_the_organiser,
            detail: Only the competition's organiser can do this.}
    missing_scope-csrf_failed-banned-not_the_organiser-blocked:
      description: |
        - `missing_scope`: The token lacks the scope that the operation needs.
        - `csrf_failed`: A request signed by the session cookie lacks its `X-CSRFToken`.
        - `banned`: The host has closed this account.
        - `not_the_organiser`: Only the competition's organiser can do this.
        - `blocked`: One of the players has blocked the other.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Forbidden, status: 403, code: blocked,
            detail: One of the players has blocked the other.}
    not_found:
      description: |
        - `not_found`: There is no such thing, or it is not yours to see.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Not Found, status: 404, code: not_found,
            detail: 'There is no such thing, or it is not yours to see.'}
    competition_not_open:
      description: |
        - `competition_not_open`: The competition has already started or ended.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: competition_not_open,
            detail: The competition has already started or ended.}
    competition_not_open-limit_reached:
      description: |
        - `competition_not_open`: The competition has already started or ended.
        - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
            detail: 'There are as many games, tokens, addresses, webhooks or entrants
              as there may be.'}
    competition_not_running-result_stands:
      description: |
        - `competition_not_running`: The competition has not started, or has ended.
        - `result_stands`: This result cannot be ruled on: later games depend on it, or it is too late.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: result_stands,
            detail: 'This result cannot be ruled on: later games depend on it, or
              it is too late.'}
    game_not_open:
      description: |
        - `game_not_open`: The game has already started or ended.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: game_not_open,
            detail: The game has already started or ended.}
    game_not_playing-seat_retired:
      description: |
        - `game_not_playing`: The game has not started, or has ended.
        - `seat_retired`: You have resigned or forfeited this game.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: seat_retired,
            detail: You have resigned or forfeited this game.}
    game_not_playing-seat_retired-no_agreements:
      description: |
        - `game_not_playing`: The game has not started, or has ended.
        - `seat_retired`: You have resigned or forfeited this game.
        - `no_agreements`: This game has no pauses, gifts of time or abandoning.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: no_agreements,
            detail: 'This game has no pauses, gifts of time or abandoning.'}
    game_not_started:
      description: |
        - `game_not_started`: The game has no position yet.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: game_not_started,
            detail: The game has no position yet.}
    limit_reached:
      description: |
        - `limit_reached`: There are as many games, tokens, addresses, webhooks or entrants as there may be.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: limit_reached,
            detail: 'There are as many games, tokens, addresses, webhooks or entrants
              as there may be.'}
    name_taken:
      description: |
        - `name_taken`: Another player has this name or one that looks like it, or has lately given it up.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Conflict, status: 409, code: name_taken,
            detail: 'Another player has this name or one that looks like it, or has
              lately given it up.'}
    too_large:
      description: |
        - `too_large`: The body is over the size limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Request Entity Too Large, status: 413,
            code: too_large, detail: The body is over the size limit.}
    unsupported_media_type:
      description: |
        - `unsupported_media_type`: The body is not `application/json`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unsupported Media Type, status: 415,
            code: unsupported_media_type, detail: The body is not `application/json`.}
    invalid_request:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: invalid_request, detail: 'A field or parameter is missing, unknown
              or out of range.'}
    invalid_request-idempotency_key_reused:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
        - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: idempotency_key_reused, detail: The `Idempotency-Key` was used for
              a different request.}
    invalid_request-idempotency_key_reused-invalid_address:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
        - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
        - `invalid_address`: That is not an email address.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: invalid_address, detail: That is not an email address.}
    invalid_request-idempotency_key_reused-invalid_address-unknown_player:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
        - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
        - `invalid_address`: That is not an email address.
        - `unknown_player`: No player has this name.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: unknown_player, detail: No player has this name.}
    invalid_request-idempotency_key_reused-unknown_player:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
        - `idempotency_key_reused`: The `Idempotency-Key` was used for a different request.
        - `unknown_player`: No player has this name.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: unknown_player, detail: No player has this name.}
    invalid_request-invalid_webhook_url:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
        - `invalid_webhook_url`: The server will not call this address.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: invalid_webhook_url, detail: The server will not call this address.}
    invalid_request-orders_refused:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
        - `orders_refused`: Nothing was played. The answer's `code` is the refusal's own.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: invalid_request, detail: 'A field or parameter is missing, unknown
              or out of range.'}
    invalid_request-unknown_player:
      description: |
        - `invalid_request`: A field or parameter is missing, unknown or out of range.
        - `unknown_player`: No player has this name.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Unprocessable Entity, status: 422,
            code: unknown_player, detail: No player has this name.}
    rate_limited:
      description: |
        - `rate_limited`: Too many requests; `Retry-After` says when to try again.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Too Many Requests, status: 429, code: rate_limited,
            detail: Too many requests; `Retry-After` says when to try again., retry_after: 2}
      headers:
        Retry-After: {description: The seconds to wait., schema: {type: integer}}
    server_error:
      description: |
        - `server_error`: A fault in the server. Repeat the request with the same `Idempotency-Key`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Internal Server Error, status: 500,
            code: server_error, detail: A fault in the server. Repeat the request
              with the same `Idempotency-Key`.}
    unavailable:
      description: |
        - `unavailable`: The database cannot be reached. Repeat the request with the same `Idempotency-Key`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example: {type: 'about:blank', title: Service Unavailable, status: 503,
            code: unavailable, detail: The database cannot be reached. Repeat the
              request with the same `Idempotency-Key`., retry_after: 2}
      headers:
        Retry-After: {description: The seconds to wait., schema: {type: integer}}
  schemas:
    AccountChanges:
      title: AccountChanges
      description: What is left out stays as it is.
      type: object
      properties:
        name:
          description: What other players see. It has no `@`.
          type: string
          maxLength: 40
          minLength: 1
        is_bot:
          description: Tell other players that a program plays for this account.
          type: boolean
        time_zone:
          description: Such as `Europe/Paris`.
          type: string
          maxLength: 64
        mail:
          $ref: '#/components/schemas/MailChoice'
          description: How turns and other news of your games are mailed.
        mail_reminders:
          description: Reminders are mailed, whatever `mail` is. Your feed has them
            anyway.
          type: boolean
        mail_invitations:
          description: Invitations are mailed, whatever `mail` is. They reach you
            anyway.
          type: boolean
        coach:
          description: Turn mails of unrated games explain, warn of threats and offer
            whole turns. Unless you set it, it is on until you have finished three
            games.
          type: boolean
        reminders:
          description: How many seconds before a deadline to be reminded.
          type: array
          items: {type: integer, minimum: 1, maximum: 2592000}
          maxItems: 5
        sleeping_hours:
          oneOf: [{$ref: '#/components/schemas/SleepingHours'}, {type: 'null'}]
        standing_orders: {$ref: '#/components/schemas/StandingChanges'}
        passes_chat:
          description: Small talk in your replies goes to the table without a question.
          type: boolean
        ends_turns:
          description: A turn that your mail leaves with no actions ends by itself
            after an hour.
          type: boolean
        discord_id:
          description: Your Discord user ID, by which channels mention you. Empty
            for none.
          type: string
          maxLength: 100
        slack_id:
          description: Your Slack member ID, by which channels mention you. Empty
            for none.
          type: string
          maxLength: 100
      required: []
      additionalProperties: false
    ActionDecision:
      title: ActionDecision
      description: Give orders, until `end`.
      type: object
      properties:
        decision: {enum: [action], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    ActionGainedEvent:
      title: ActionGainedEvent
      description: A card gave one more action.
      type: object
      properties:
        type: {enum: [action_gained], type: string}
        player: {$ref: '#/components/schemas/Color'}
        cause:
          anyOf:
          - {$ref: '#/components/schemas/ActionGainedEventCause'}
          - {type: string, description: One that was added later.}
      required: [type, player, cause]
    ActionGainedEventCause:
      type: string
      enum: [arrogant, conformist, resourceful, warlike]
    ActionWaiting:
      title: ActionWaiting
      description: Give orders, until `end`.
      type: object
      properties:
        decision: {enum: [action], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    ActionsEndedEvent:
      title: ActionsEndedEvent
      description: The action phase ended.
      type: object
      properties:
        type: {enum: [actions_ended], type: string}
        player: {$ref: '#/components/schemas/Color'}
        unused: {type: integer}
      required: [type, player, unused]
    Address:
      title: Address
      description: A verified address. Mail goes to the main one, and you can play
        from any.
      type: object
      properties:
        id: {type: integer}
        email: {type: string}
        main: {type: boolean}
        paused_at:
          description: When a bounce paused mail to it. Signing in lifts that.
          oneOf: [{type: string}, {type: 'null'}]
        made_by:
          description: Null if no token that still exists made it.
          oneOf: [{$ref: '#/components/schemas/Maker'}, {type: 'null'}]
      required: [id, email, main, paused_at, made_by]
    AddressPage:
      title: AddressPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Address'}}
      required: [next, previous, results]
    AddressProof:
      title: AddressProof
      description: The code that was mailed to a new address.
      type: object
      properties:
        email: {type: string, maxLength: 320, minLength: 3}
        code:
          description: The digits from the mail.
          type: string
          maxLength: 40
          minLength: 1
        main: {description: Send your mail there from now on., type: boolean}
      required: [email, code]
      additionalProperties: false
    AdvanceDecision:
      title: AdvanceDecision
      description: Move the victorious ship into the defender's square, or stay.
      type: object
      properties:
        decision: {enum: [advance], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        combat: {$ref: '#/components/schemas/Combat'}
      required: [decision, player, ship, combat]
    AdvanceOrder:
      title: AdvanceOrder
      description: 'Take the destroyed ship''s square: `advance`.'
      type: object
      properties: {type: {enum: [advance], type: string}}
      required: [type]
    AdvanceWaiting:
      title: AdvanceWaiting
      description: Move the victorious ship into the defender's square, or stay.
      type: object
      properties:
        decision: {enum: [advance], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        combat: {$ref: '#/components/schemas/Combat'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, ship, combat, deadline]
    Alias:
      title: Alias
      description: An address that you added by mail, and that may reply for you.
        Answering a mail sent there verifies it.
      type: object
      properties: {id: {type: integer}, email: {type: string}}
      required: [id, email]
    AliasPage:
      title: AliasPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Alias'}}
      required: [next, previous, results]
    Analysis:
      title: Analysis
      description: Where the orders led. `error` is for the first one that could not
        be played; the rest were not tried.
      type: object
      properties:
        position: {oneOf: [{$ref: '#/components/schemas/Position'}, {type: 'null'}]}
        played: {type: array, items: {type: string}}
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
        error: {oneOf: [{$ref: '#/components/schemas/Fault'}, {type: 'null'}]}
        waiting: {oneOf: [{$ref: '#/components/schemas/Decision'}, {type: 'null'}]}
        legal: {type: array, items: {type: string}}
        actions:
          description: '`legal` in the typed form, in the same order.'
          type: array
          items: {$ref: '#/components/schemas/Order'}
        winner: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        dice_left:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
        ignored:
          description: The request's fields that were not read.
          type: array
          items: {type: string}
      required: [position, played, events, error, waiting, legal, actions, winner,
        dice_left]
    AnalysisRequest:
      title: AnalysisRequest
      description: Give `position` or `new_game`. Other fields are listed in `ignored`,
        so a record can be sent as it is.
      type: object
      properties:
        position:
          oneOf: [{$ref: '#/components/schemas/WrittenPosition'}, {type: 'null'}]
        new_game:
          oneOf: [{$ref: '#/components/schemas/NewGameSetup'}, {type: 'null'}]
        orders:
          description: Each is played for whichever player the game is waiting on.
          type: string
        actions:
          description: In place of `orders`.
          type: array
          items: {$ref: '#/components/schemas/Instruction'}
          maxItems: 20000
        dice:
          description: The rolls, in the order in which the rules make them.
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
        draws:
          description: The cards drawn, in order.
          type: array
          items: {$ref: '#/components/schemas/CardId'}
        seat_changes:
          type: array
          items: {$ref: '#/components/schemas/SeatChange'}
          maxItems: 100
      required: []
    App:
      title: App
      description: An app that you signed in to with OAuth. The token's `label` is
        the name that it claims.
      type: object
      properties:
        client_id: {type: string}
        redirect_uri:
          description: Where you were sent back to. Null for the device flow.
          oneOf: [{type: string}, {type: 'null'}]
      required: [client_id, redirect_uri]
    AskChore:
      title: AskChore
      description: Put a decision to a player, unless it has no answer by then.
      type: object
      properties:
        chore: {enum: [ask], type: string}
        decision:
          discriminator:
            propertyName: decision
            mapping:
              fleet: '#/components/schemas/FleetDecision'
              home: '#/components/schemas/HomeDecision'
              place: '#/components/schemas/PlaceDecision'
              advance: '#/components/schemas/AdvanceDecision'
              discard: '#/components/schemas/DiscardDecision'
          oneOf:
          - {$ref: '#/components/schemas/FleetDecision'}
          - {$ref: '#/components/schemas/HomeDecision'}
          - {$ref: '#/components/schemas/PlaceDecision'}
          - {$ref: '#/components/schemas/AdvanceDecision'}
          - {$ref: '#/components/schemas/DiscardDecision'}
      required: [chore, decision]
    AttackOdds:
      title: AttackOdds
      description: The odds of one legal attack or strike.
      type: object
      properties:
        order: {type: string}
        odds: {$ref: '#/components/schemas/Odds'}
      required: [order, odds]
    AttackOrder:
      title: AttackOrder
      description: 'Attack from the `approach`, which may be left out when it is plain:
        `attack A d4 from d3`.'
      type: object
      properties:
        type: {enum: [attack], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        target:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        approach:
          oneOf:
          - description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          - {type: 'null'}
        using: {oneOf: [{enum: [tactical], type: string}, {type: 'null'}]}
      required: [type, ship, target]
    Attempt:
      title: Attempt
      description: How a try at a lesson stands.
      type: object
      properties:
        lesson: {$ref: '#/components/schemas/Lesson'}
        verdict:
          anyOf:
          - {$ref: '#/components/schemas/AttemptVerdict'}
          - {type: string, description: One that was added later.}
          description: '`wrong` is a legal order after which the goal is no longer
            sure.'
        message:
          description: How the task stands, why an order was wrong or refused, or
            the moral.
          type: string
        played:
          description: The orders that stand, canonical. A wrong one is left out.
          type: array
          items: {type: string}
        events:
          description: What `orders` did.
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
        position:
          description: It shows a wrong order too, unless that rolls or ends the turn.
          $ref: '#/components/schemas/Position'
        waiting: {oneOf: [{$ref: '#/components/schemas/Decision'}, {type: 'null'}]}
        legal:
          description: Empty once the try is `solved` or `wrong`.
          type: array
          items: {type: string}
        actions:
          description: '`legal` in the typed form, in the same order.'
          type: array
          items: {$ref: '#/components/schemas/Order'}
        solution:
          description: A shortest way on from `played`, in words.
          oneOf: [{type: string}, {type: 'null'}]
        error:
          description: 'With `refused`: the cause, and what the words may mean.'
          oneOf: [{$ref: '#/components/schemas/Fault'}, {type: 'null'}]
      required: [lesson, verdict, message, played, events, position, waiting, legal,
        actions, solution, error]
    AttemptVerdict: {type: string, enum: [open, refused, solved, wrong]}
    BetterTurn:
      title: BetterTurn
      description: What could have been played instead.
      type: object
      properties:
        title: {type: string}
        plan: {type: string}
        orders: {type: string}
        position: {$ref: '#/components/schemas/Position'}
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
      required: [title, plan, orders, position, events]
    BoardRequest:
      title: BoardRequest
      description: A position to draw.
      type: object
      properties: {position: {$ref: '#/components/schemas/WrittenPosition'}}
      required: [position]
      additionalProperties: false
    BotLevel: {type: string, enum: [cadet, captain, admiral, marshal]}
    BranchOrders:
      title: BranchOrders
      description: The orders of one branch of a plan, up to its roll. The first branch
        has an empty `when`.
      type: object
      properties:
        when:
          description: The results that lead to the branch, each `won`, `lost` or
            like `A is 3`.
          type: array
          items: {type: string, maxLength: 10}
          maxItems: 10
        orders:
          type: array
          items: {type: string, maxLength: 80}
          maxItems: 50
      required: [when, orders]
      additionalProperties: false
    Card:
      title: Card
      description: An advance card.
      type: object
      properties:
        id: {$ref: '#/components/schemas/CardId'}
        name: {type: string}
        deck:
          anyOf:
          - {$ref: '#/components/schemas/CardDeck'}
          - {type: string, description: One that was added later.}
        copies: {type: integer}
        effect: {type: string}
      required: [id, name, deck, copies, effect]
    CardDecision:
      title: CardDecision
      description: Spend a pick.
      type: object
      properties:
        decision: {enum: [card], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    CardDeck: {type: string, enum: [command, gambit]}
    CardDiscardedEvent:
      title: CardDiscardedEvent
      description: A player gave up a command card.
      type: object
      properties:
        type: {enum: [card_discarded], type: string}
        player: {$ref: '#/components/schemas/Color'}
        card: {$ref: '#/components/schemas/CommandCard'}
      required: [type, player, card]
    CardDrawnEvent:
      title: CardDrawnEvent
      description: A card was drawn into the market.
      type: object
      properties:
        type: {enum: [card_drawn], type: string}
        card: {$ref: '#/components/schemas/CardId'}
      required: [type, card]
    CardId:
      type: string
      enum: [agile, arrogant, brilliant, cerebral, clever, conformist, cruel, cunning,
        curious, dangerous, eager, energetic, ferocious, flexible, ingenious, intelligent,
        nomadic, plundering, precocious, rational, ravenous, relentless, resourceful,
        righteous, scrappy, stealthy, strategic, stubborn, tactical, tyrannical, warlike,
        aggression, expansion, momentum, relocation, reorganization, sabotage]
    CardPage:
      title: CardPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Card'}}
      required: [next, previous, results]
    CardTakenEvent:
      title: CardTakenEvent
      description: A card was taken from the market.
      type: object
      properties:
        type: {enum: [card_taken], type: string}
        player: {$ref: '#/components/schemas/Color'}
        card: {$ref: '#/components/schemas/CardId'}
      required: [type, player, card]
    CardUsedEvent:
      title: CardUsedEvent
      description: A command card was put to use.
      type: object
      properties:
        type: {enum: [card_used], type: string}
        player: {$ref: '#/components/schemas/Color'}
        card: {$ref: '#/components/schemas/CommandCard'}
      required: [type, player, card]
    CardWaiting:
      title: CardWaiting
      description: Spend a pick.
      type: object
      properties:
        decision: {enum: [card], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    CerebralOrder:
      title: CerebralOrder
      description: 'Trade 1 dominance for 3 research: `cerebral`.'
      type: object
      properties: {type: {enum: [cerebral], type: string}}
      required: [type]
    Channel:
      title: Channel
      description: A chat channel. Its address is a password, which only its adder
        sees, among their webhooks.
      type: object
      properties:
        format:
          anyOf:
          - {$ref: '#/components/schemas/WebhookFormat'}
          - {type: string, description: One that was added later.}
        added_by: {description: A player's name., type: string}
        added_at: {type: string}
        working:
          description: False while its posts fail, and once it is switched off.
          type: boolean
      required: [format, added_by, added_at, working]
    ChannelSetting:
      title: ChannelSetting
      description: Where a game or a competition is posted.
      type: object
      properties:
        channel: {oneOf: [{$ref: '#/components/schemas/Channel'}, {type: 'null'}]}
      required: [channel]
    CheckInfamyChore:
      title: CheckInfamyChore
      description: See whether a player's dominance has reached 6.
      type: object
      properties:
        chore: {enum: [check_infamy], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [chore, player]
    ChooseDecision:
      title: ChooseDecision
      description: 'Choose the ship''s number with Clever: any but `unlike`.'
      type: object
      properties:
        decision: {enum: [choose], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        unlike:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
      required: [decision, player, ship, unlike]
    ChooseOrder:
      title: ChooseOrder
      description: 'Choose a ship''s number with Clever: `choose 4`.'
      type: object
      properties:
        type: {enum: [choose], type: string}
        number: {type: integer, minimum: 1, maximum: 6}
      required: [type, number]
    ChooseWaiting:
      title: ChooseWaiting
      description: 'Choose the ship''s number with Clever: any but `unlike`.'
      type: object
      properties:
        decision: {enum: [choose], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        unlike:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, ship, unlike, deadline]
    Chore:
      type: object
      discriminator:
        propertyName: chore
        mapping:
          ask: '#/components/schemas/AskChore'
          find_first_player: '#/components/schemas/FindFirstPlayerChore'
          place_fleet: '#/components/schemas/PlaceFleetChore'
          open_market: '#/components/schemas/OpenMarketChore'
          roll_ship: '#/components/schemas/RollShipChore'
          check_infamy: '#/components/schemas/CheckInfamyChore'
          next_pick: '#/components/schemas/NextPickChore'
      oneOf:
      - {$ref: '#/components/schemas/AskChore'}
      - {$ref: '#/components/schemas/FindFirstPlayerChore'}
      - {$ref: '#/components/schemas/PlaceFleetChore'}
      - {$ref: '#/components/schemas/OpenMarketChore'}
      - {$ref: '#/components/schemas/RollShipChore'}
      - {$ref: '#/components/schemas/CheckInfamyChore'}
      - {$ref: '#/components/schemas/NextPickChore'}
    Clock:
      title: Clock
      description: In seconds.
      type: object
      properties:
        start: {type: integer}
        increment: {type: integer}
        cap: {type: integer}
      required: [start, increment, cap]
    Color: {type: string, enum: [red, blue, green, yellow]}
    Combat:
      title: Combat
      description: Two ships in combat, and the re-roll cards used so far. The lower
        total wins.
      type: object
      properties:
        attacker: {$ref: '#/components/schemas/Combatant'}
        defender: {$ref: '#/components/schemas/Combatant'}
        used:
          type: array
          items: {enum: [cruel, relentless, scrappy], type: string}
          maxItems: 100
      required: [attacker, defender, used]
    CombatBeganEvent:
      title: CombatBeganEvent
      description: One ship attacked or struck another.
      type: object
      properties:
        type: {enum: [combat_began], type: string}
        combat: {$ref: '#/components/schemas/Combat'}
        strike: {type: boolean}
      required: [type, combat, strike]
    CombatEndedEvent:
      title: CombatEndedEvent
      description: A combat was decided. The outcome is the attacker's.
      type: object
      properties:
        type: {enum: [combat_ended], type: string}
        combat: {$ref: '#/components/schemas/Combat'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/CombatEndedEventOutcome'}
          - {type: string, description: One that was added later.}
      required: [type, combat, outcome]
    CombatEndedEventOutcome: {type: string, enum: [dangerous, lost, won]}
    CombatRolledEvent:
      title: CombatRolledEvent
      description: A side's combat die. `card` names what re-rolled it, or Rational
        when nothing was rolled.
      type: object
      properties:
        type: {enum: [combat_rolled], type: string}
        player: {$ref: '#/components/schemas/Color'}
        roll: {type: integer, minimum: 1, maximum: 6}
        total: {type: integer}
        card:
          anyOf:
          - enum: [cruel, rational, relentless, scrappy]
            type: string
          - {type: 'null'}
          - {type: string, description: One that was added later.}
      required: [type, player, roll, total, card]
    Combatant:
      title: Combatant
      description: One side of a combat. Its total is its number plus its roll, less
        its bonus; both are null before the roll.
      type: object
      properties:
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        number: {type: integer, minimum: 1, maximum: 6}
        at:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        bonus: {type: integer, minimum: 0, maximum: 3}
        roll:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
        total: {oneOf: [{type: integer}, {type: 'null'}]}
      required: [player, ship, number, at, bonus, roll, total]
    CommandCard:
      type: string
      enum: [agile, arrogant, brilliant, cerebral, clever, conformist, cruel, cunning,
        curious, dangerous, eager, energetic, ferocious, flexible, ingenious, intelligent,
        nomadic, plundering, precocious, rational, ravenous, relentless, resourceful,
        righteous, scrappy, stealthy, strategic, stubborn, tactical, tyrannical, warlike]
    Competition:
      title: Competition
      description: A competition.
      type: object
      properties:
        meetings:
          description: 'League: how often everyone meets. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
        at_once:
          description: 'League: the most games that one entrant is in. Default: `4`.'
          type: integer
          minimum: 1
          maximum: 31
        division_size:
          description: 'League: a larger field is split. Default: `16`.'
          type: integer
          minimum: 4
          maximum: 32
        promoted:
          description: 'League: how many go up from a division, and how many down.
            Default: `2`.'
          type: integer
          minimum: 0
          maximum: 8
        reach:
          description: 'Ladder: how many places up one may challenge. Default: `5`.'
          type: integer
          minimum: 1
          maximum: 2000
        challenges:
          description: 'Ladder: the most at once, each way. Default: `3`.'
          type: integer
          minimum: 1
          maximum: 10
        ends_at:
          description: Running games are then ranked as they stand, and no more begin.
          oneOf: [{type: string, format: date-time}, {type: 'null'}]
        id: {type: string}
        url: {description: Its web page., type: string}
        name: {type: string}
        season: {type: integer}
        title:
          description: Its name, with its season after the first.
          type: string
        format:
          anyOf:
          - {$ref: '#/components/schemas/CompetitionFormat'}
          - {type: string, description: One that was added later.}
        status:
          anyOf:
          - {$ref: '#/components/schemas/CompetitionStatus'}
          - {type: string, description: One that was added later.}
        version: {description: Rises with each change., type: integer}
        organiser: {type: string}
        you:
          anyOf:
          - enum: [entered, forfeited, invited, left, refused, removed, replaced]
            type: string
          - {type: 'null'}
          - {type: string, description: One that was added later.}
          description: Your part in it as a player.
        you_organise: {type: boolean}
        takes_entries:
          description: Until the start, or for as long as a ladder runs.
          type: boolean
        public: {type: boolean}
        map: {$ref: '#/components/schemas/GameMap'}
        clock: {$ref: '#/components/schemas/Clock'}
        on_timeout:
          anyOf:
          - {$ref: '#/components/schemas/OnTimeout'}
          - {type: string, description: One that was added later.}
        rated: {type: boolean}
        quick: {type: boolean}
        agreements:
          description: Players may pause, abandon, and give each other time.
          type: boolean
        created_at: {type: string}
        started_at: {oneOf: [{type: string}, {type: 'null'}]}
        finished_at: {oneOf: [{type: string}, {type: 'null'}]}
        rules:
          description: How it runs, its points and its tie-breaks, in sentences.
          type: array
          items: {type: string}
        standings:
          description: Best first. Before the start, as they joined.
          type: array
          items: {$ref: '#/components/schemas/Standing'}
        places:
          description: The rows of the whole table, which `standings` has except after
            a PATCH.
          type: integer
        winner: {oneOf: [{type: string}, {type: 'null'}]}
        may_challenge:
          description: Whom you can challenge now.
          type: array
          items: {type: string}
        may_watch: {description: You can see its games., type: boolean}
        may_talk:
          description: You can read its messages, and add to them.
          type: boolean
        may_renew: {description: You can make its next season., type: boolean}
        offered_place:
          description: Whose place you are invited to take as a substitute.
          oneOf: [{type: string}, {type: 'null'}]
        summaries:
          description: You get its weekly summary, and its talk by mail.
          type: boolean
        join_code:
          description: Lets its holder join. Only the scope `organise` sees it.
          oneOf: [{type: string}, {type: 'null'}]
        join_url: {oneOf: [{type: string}, {type: 'null'}]}
        invitations:
          description: Only `organise` sees any.
          type: array
          items: {$ref: '#/components/schemas/CompetitionInvitation'}
        last_season: {oneOf: [{type: string}, {type: 'null'}]}
        next_season: {oneOf: [{type: string}, {type: 'null'}]}
      required: [id, url, name, season, title, format, status, version, organiser,
        you, you_organise, takes_entries, public, map, clock, on_timeout, rated, quick,
        agreements, created_at, started_at, finished_at, rules, standings, places,
        winner, may_challenge, may_watch, may_talk, may_renew, offered_place, summaries,
        join_code, join_url, invitations, last_season, next_season]
    CompetitionChanges:
      title: CompetitionChanges
      description: Null takes the end date away.
      type: object
      properties:
        ends_at:
          description: Running games are then ranked as they stand, and no more begin.
          oneOf: [{type: string, format: date-time}, {type: 'null'}]
      required: [ends_at]
      additionalProperties: false
    CompetitionDeclinedNews:
      title: CompetitionDeclinedNews
      description: Someone has turned down your invitation. Only the organiser is
        told.
      type: object
      properties:
        type: {enum: [competition_declined], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game:
          description: The game's id, or empty if it is not about one.
          type: string
        competition: {description: The competition's id., type: string}
        name: {description: The competition's title., type: string}
        text: {type: string}
      required: [type, competition, name, text]
    CompetitionFormat: {type: string, enum: [knockout, ladder, league]}
    CompetitionIncident:
      title: CompetitionIncident
      description: One line of a competition's public log.
      type: object
      properties:
        at: {type: string}
        what:
          anyOf:
          - {$ref: '#/components/schemas/CompetitionIncidentWhat'}
          - {type: string, description: One that was added later.}
        player: {oneOf: [{type: string}, {type: 'null'}]}
        game: {oneOf: [{type: string}, {type: 'null'}]}
        text: {type: string}
      required: [at, what, player, game, text]
    CompetitionIncidentPage:
      title: CompetitionIncidentPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results:
          type: array
          items: {$ref: '#/components/schemas/CompetitionIncident'}
      required: [next, previous, results]
    CompetitionIncidentWhat:
      type: string
      enum: [cancelled, channel_added, channel_removed, declined, end_date_put_off,
        end_date_set, finished, forfeited, joined, left, removed, reopened, replayed,
        settled, started, substituted, time_given, voided, winner_changed]
    CompetitionInvitation:
      title: CompetitionInvitation
      description: An unanswered invitation.
      type: object
      properties:
        player:
          description: The name or the address, as you gave it.
          type: string
        undeliverable:
          description: Its mail server has refused the address.
          type: boolean
        in_place_of:
          description: For a substitute.
          oneOf: [{type: string}, {type: 'null'}]
      required: [player, undeliverable, in_place_of]
    CompetitionInvitedNews:
      title: CompetitionInvitedNews
      description: You are invited to enter a competition, or to take over a place
        in it.
      type: object
      properties:
        type: {enum: [competition_invited], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game:
          description: The game's id, or empty if it is not about one.
          type: string
        competition: {description: The competition's id., type: string}
        name: {description: The competition's title., type: string}
        by: {type: string}
      required: [type, competition, name, by]
    CompetitionMessage:
      title: CompetitionMessage
      description: An announcement, or someone's talk.
      type: object
      properties:
        id: {type: integer}
        competition: {type: string}
        name: {description: Its author's., type: string}
        text: {type: string}
        is_announcement: {type: boolean}
        created_at: {type: string}
      required: [id, competition, name, text, is_announcement, created_at]
    CompetitionMessagePage:
      title: CompetitionMessagePage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results:
          type: array
          items: {$ref: '#/components/schemas/CompetitionMessage'}
      required: [next, previous, results]
    CompetitionNoticeNews:
      title: CompetitionNoticeNews
      description: 'A line of a competition''s public log: its start or end, who came
        or went, or a ruling.'
      type: object
      properties:
        type: {enum: [competition_notice], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game:
          description: The game's id, or empty if it is not about one.
          type: string
        competition: {description: The competition's id., type: string}
        name: {description: The competition's title., type: string}
        what:
          anyOf:
          - {$ref: '#/components/schemas/CompetitionNoticeNewsWhat'}
          - {type: string, description: One that was added later.}
        text: {type: string}
      required: [type, competition, name, what, text]
    CompetitionNoticeNewsWhat:
      type: string
      enum: [cancelled, channel_added, channel_removed, declined, end_date_put_off,
        end_date_set, finished, forfeited, joined, left, removed, reopened, replayed,
        settled, started, substituted, time_given, voided, winner_changed]
    CompetitionResultNews:
      title: CompetitionResultNews
      description: A result in your division. Where that has over 64 entrants, only
        its players and the organiser are told.
      type: object
      properties:
        type: {enum: [competition_result], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game:
          description: The game's id, or empty if it is not about one.
          type: string
        competition: {description: The competition's id., type: string}
        name: {description: The competition's title., type: string}
        players: {type: array, items: {$ref: '#/components/schemas/NewsPlacing'}}
        text: {type: string}
      required: [type, competition, name, players, text]
    CompetitionSaidNews:
      title: CompetitionSaidNews
      description: An announcement, or an entrant's talk. With over 64 entrants, talk
        is only listed, and is in no feed.
      type: object
      properties:
        type: {enum: [competition_said], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game:
          description: The game's id, or empty if it is not about one.
          type: string
        competition: {description: The competition's id., type: string}
        name: {description: The competition's title., type: string}
        by: {type: string}
        text: {type: string}
        is_announcement: {type: boolean}
      required: [type, competition, name, by, text, is_announcement]
    CompetitionStatus: {type: string, enum: [cancelled, finished, open, running]}
    CompetitionSummary:
      title: CompetitionSummary
      description: A competition, without its standings.
      type: object
      properties:
        meetings:
          description: 'League: how often everyone meets. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
        at_once:
          description: 'League: the most games that one entrant is in. Default: `4`.'
          type: integer
          minimum: 1
          maximum: 31
        division_size:
          description: 'League: a larger field is split. Default: `16`.'
          type: integer
          minimum: 4
          maximum: 32
        promoted:
          description: 'League: how many go up from a division, and how many down.
            Default: `2`.'
          type: integer
          minimum: 0
          maximum: 8
        reach:
          description: 'Ladder: how many places up one may challenge. Default: `5`.'
          type: integer
          minimum: 1
          maximum: 2000
        challenges:
          description: 'Ladder: the most at once, each way. Default: `3`.'
          type: integer
          minimum: 1
          maximum: 10
        ends_at:
          description: Running games are then ranked as they stand, and no more begin.
          oneOf: [{type: string, format: date-time}, {type: 'null'}]
        id: {type: string}
        url: {description: Its web page., type: string}
        name: {type: string}
        season: {type: integer}
        title:
          description: Its name, with its season after the first.
          type: string
        format:
          anyOf:
          - {$ref: '#/components/schemas/CompetitionSummaryFormat'}
          - {type: string, description: One that was added later.}
        status:
          anyOf:
          - {$ref: '#/components/schemas/CompetitionSummaryStatus'}
          - {type: string, description: One that was added later.}
        version: {description: Rises with each change., type: integer}
        organiser: {type: string}
        you:
          anyOf:
          - enum: [entered, forfeited, invited, left, refused, removed, replaced]
            type: string
          - {type: 'null'}
          - {type: string, description: One that was added later.}
          description: Your part in it as a player.
        you_organise: {type: boolean}
        takes_entries:
          description: Until the start, or for as long as a ladder runs.
          type: boolean
        public: {type: boolean}
        map: {$ref: '#/components/schemas/GameMap'}
        clock: {$ref: '#/components/schemas/Clock'}
        on_timeout:
          anyOf:
          - {$ref: '#/components/schemas/OnTimeout'}
          - {type: string, description: One that was added later.}
        rated: {type: boolean}
        quick: {type: boolean}
        agreements:
          description: Players may pause, abandon, and give each other time.
          type: boolean
        created_at: {type: string}
        started_at: {oneOf: [{type: string}, {type: 'null'}]}
        finished_at: {oneOf: [{type: string}, {type: 'null'}]}
      required: [id, url, name, season, title, format, status, version, organiser,
        you, you_organise, takes_entries, public, map, clock, on_timeout, rated, quick,
        agreements, created_at, started_at, finished_at]
    CompetitionSummaryFormat: {type: string, enum: [knockout, ladder, league]}
    CompetitionSummaryPage:
      title: CompetitionSummaryPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results:
          type: array
          items: {$ref: '#/components/schemas/CompetitionSummary'}
      required: [next, previous, results]
    CompetitionSummaryStatus: {type: string, enum: [cancelled, finished, open, running]}
    CompetitionUpdated:
      title: CompetitionUpdated
      description: Something on a competition's page has changed.
      type: object
      properties:
        type: {enum: [competition_updated], type: string}
        id: {type: string}
        competition: {description: The competition's id., type: string}
        version: {type: integer}
      required: [type, id, competition, version]
    Condition:
      type: object
      discriminator:
        propertyName: type
        mapping:
          won: '#/components/schemas/WonCondition'
          lost: '#/components/schemas/LostCondition'
          ship_is: '#/components/schemas/ShipIsCondition'
          otherwise: '#/components/schemas/OtherwiseCondition'
      oneOf:
      - {$ref: '#/components/schemas/WonCondition'}
      - {$ref: '#/components/schemas/LostCondition'}
      - {$ref: '#/components/schemas/ShipIsCondition'}
      - {$ref: '#/components/schemas/OtherwiseCondition'}
    ConditionalOrder:
      title: ConditionalOrder
      description: 'Orders to play only if the condition holds: `if won: advance;
        construct e5`.'
      type: object
      properties:
        type: {enum: [if], type: string}
        condition: {$ref: '#/components/schemas/Condition'}
        then:
          type: array
          items: {$ref: '#/components/schemas/Order'}
          maxItems: 50
          minItems: 1
      required: [type, condition, then]
      additionalProperties: false
    ConstructOrder:
      title: ConstructOrder
      description: 'Place a cube on a planet that your ships orbit: `construct e5`.'
      type: object
      properties:
        type: {enum: [construct], type: string}
        planet:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, planet]
    CostlyTurnReport:
      title: CostlyTurnReport
      description: A turn that cost its player, judged by what could be known and
        not by how the dice fell.
      type: object
      properties:
        turn: {type: integer}
        name:
          description: 'Who played it: perhaps a former player, or the autopilot.'
          type: string
        cost:
          description: The chance of winning that the turn's choices gave up.
          type: number
        order:
          description: How many of the record's orders came before it.
          type: integer
        position:
          description: Before its costliest choice.
          $ref: '#/components/schemas/Position'
        played: {description: 'That choice, in words.', type: string}
        better: {$ref: '#/components/schemas/BetterTurn'}
      required: [turn, name, cost, order, position, played, better]
    CreatedWebhook:
      title: CreatedWebhook
      description: A new webhook. `secret` is shown only this once.
      type: object
      properties:
        id: {type: integer}
        url: {type: string}
        format:
          anyOf:
          - {$ref: '#/components/schemas/WebhookFormat'}
          - {type: string, description: One that was added later.}
        types:
          description: The events that it wants. Empty stands for all.
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/NewsType'}
            - {type: string, description: One that was added later.}
        enabled:
          description: The server switches it off after three days of failure, or
            when it is gone.
          type: boolean
        failures: {description: In a row., type: integer}
        failing_since: {oneOf: [{type: string}, {type: 'null'}]}
        next_try_at:
          description: Null unless it is waiting after a failure.
          oneOf: [{type: string}, {type: 'null'}]
        created_at: {type: string}
        made_by:
          description: Null if no token that still exists made it.
          oneOf: [{$ref: '#/components/schemas/Maker'}, {type: 'null'}]
        quiets_mail:
          description: A turn that it has been told of is not mailed. Any other still
            is.
          type: boolean
        game:
          description: The id of the game whose channel it is.
          oneOf: [{type: string}, {type: 'null'}]
        competition:
          description: The id of the competition whose channel it is.
          oneOf: [{type: string}, {type: 'null'}]
        secret:
          description: Verifies its messages, with any Standard Webhooks library.
          type: string
      required: [id, url, format, types, enabled, failures, failing_since, next_try_at,
        created_at, made_by, quiets_mail, game, competition, secret]
    CubePlacedEvent:
      title: CubePlacedEvent
      description: A cube went onto a planet.
      type: object
      properties:
        type: {enum: [cube_placed], type: string}
        player: {$ref: '#/components/schemas/Color'}
        planet:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        by:
          anyOf:
          - {$ref: '#/components/schemas/CubePlacedEventBy'}
          - {type: string, description: One that was added later.}
        cubes_left: {type: integer}
      required: [type, player, planet, by, cubes_left]
    CubePlacedEventBy: {type: string, enum: [construct, home, infamy]}
    CubeRelocatedEvent:
      title: CubeRelocatedEvent
      description: A player moved a cube of the `owner`.
      type: object
      properties:
        type: {enum: [cube_relocated], type: string}
        player: {$ref: '#/components/schemas/Color'}
        owner: {$ref: '#/components/schemas/Color'}
        origin:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        to:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, player, owner, origin, to]
    DangerousDecision:
      title: DangerousDecision
      description: Use Dangerous on the attacker, or fight.
      type: object
      properties:
        decision: {enum: [dangerous], type: string}
        player: {$ref: '#/components/schemas/Color'}
        combat: {$ref: '#/components/schemas/Combat'}
      required: [decision, player, combat]
    DangerousWaiting:
      title: DangerousWaiting
      description: Use Dangerous on the attacker, or fight.
      type: object
      properties:
        decision: {enum: [dangerous], type: string}
        player: {$ref: '#/components/schemas/Color'}
        combat: {$ref: '#/components/schemas/Combat'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, combat, deadline]
    Decision:
      type: object
      discriminator:
        propertyName: decision
        mapping:
          fleet: '#/components/schemas/FleetDecision'
          home: '#/components/schemas/HomeDecision'
          place: '#/components/schemas/PlaceDecision'
          action: '#/components/schemas/ActionDecision'
          dangerous: '#/components/schemas/DangerousDecision'
          reroll: '#/components/schemas/RerollDecision'
          choose: '#/components/schemas/ChooseDecision'
          advance: '#/components/schemas/AdvanceDecision'
          infamy: '#/components/schemas/InfamyDecision'
          card: '#/components/schemas/CardDecision'
          discard: '#/components/schemas/DiscardDecision'
          relocate: '#/components/schemas/RelocateDecision'
          reorganize: '#/components/schemas/ReorganizeDecision'
      oneOf:
      - {$ref: '#/components/schemas/FleetDecision'}
      - {$ref: '#/components/schemas/HomeDecision'}
      - {$ref: '#/components/schemas/PlaceDecision'}
      - {$ref: '#/components/schemas/ActionDecision'}
      - {$ref: '#/components/schemas/DangerousDecision'}
      - {$ref: '#/components/schemas/RerollDecision'}
      - {$ref: '#/components/schemas/ChooseDecision'}
      - {$ref: '#/components/schemas/AdvanceDecision'}
      - {$ref: '#/components/schemas/InfamyDecision'}
      - {$ref: '#/components/schemas/CardDecision'}
      - {$ref: '#/components/schemas/DiscardDecision'}
      - {$ref: '#/components/schemas/RelocateDecision'}
      - {$ref: '#/components/schemas/ReorganizeDecision'}
    DeckRemadeEvent:
      title: DeckRemadeEvent
      description: An empty deck's discards became the deck.
      type: object
      properties:
        type: {enum: [deck_remade], type: string}
        deck:
          anyOf:
          - {$ref: '#/components/schemas/DeckRemadeEventDeck'}
          - {type: string, description: One that was added later.}
      required: [type, deck]
    DeckRemadeEventDeck: {type: string, enum: [command, gambit]}
    DeclineOrder:
      title: DeclineOrder
      description: 'Use no card when asked: `decline`.'
      type: object
      properties: {type: {enum: [decline], type: string}}
      required: [type]
    DeclinedEvent:
      title: DeclinedEvent
      description: A player passed up a card, or stayed on the approach.
      type: object
      properties:
        type: {enum: [declined], type: string}
        player: {$ref: '#/components/schemas/Color'}
        decision:
          anyOf:
          - {$ref: '#/components/schemas/DeclinedEventDecision'}
          - {type: string, description: One that was added later.}
      required: [type, player, decision]
    DeclinedEventDecision: {type: string, enum: [advance, dangerous, reroll]}
    Deletion:
      title: Deletion
      description: Your own name, to show that you mean it.
      type: object
      properties:
        name:
          description: A player's name, in any case, or id.
          type: string
          maxLength: 200
          minLength: 1
      required: [name]
      additionalProperties: false
    Delivery:
      title: Delivery
      description: One try at sending one message.
      type: object
      properties:
        id: {type: integer}
        event_id:
          description: Its `webhook-id` header, the same in every try.
          type: string
        event_type: {type: string}
        delivered: {type: boolean}
        status:
          description: The receiver's HTTP status, if it answered.
          oneOf: [{type: integer}, {type: 'null'}]
        error: {oneOf: [{type: string}, {type: 'null'}]}
        created_at: {type: string}
      required: [id, event_id, event_type, delivered, status, error, created_at]
    DeliveryPage:
      title: DeliveryPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
      required: [next, previous, results]
    DeployOrder:
      title: DeployOrder
      description: 'Bring a ship from the scrapyard: `deploy A b1`.'
      type: object
      properties:
        type: {enum: [deploy], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        at:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, ship, at]
    Description:
      title: Description
      description: A scene in English and as a picture. The wording may change.
      type: object
      properties:
        story: {type: array, items: {type: string}}
        question:
          description: What the waiting player is being asked.
          oneOf: [{type: string}, {type: 'null'}]
        attacks: {type: array, items: {$ref: '#/components/schemas/AttackOdds'}}
        svg: {type: string}
      required: [story, question, attacks, svg]
    DiscardDecision:
      title: DiscardDecision
      description: Give up a command card to Sabotage.
      type: object
      properties:
        decision: {enum: [discard], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    DiscardOrder:
      title: DiscardOrder
      description: 'Give up a card to Sabotage: `discard cruel`.'
      type: object
      properties:
        type: {enum: [discard], type: string}
        card: {$ref: '#/components/schemas/CommandCard'}
      required: [type, card]
    DiscardWaiting:
      title: DiscardWaiting
      description: Give up a command card to Sabotage.
      type: object
      properties:
        decision: {enum: [discard], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    DominanceChangedEvent:
      title: DominanceChangedEvent
      description: Dominance went up or down.
      type: object
      properties:
        type: {enum: [dominance_changed], type: string}
        player: {$ref: '#/components/schemas/Color'}
        was: {type: integer, minimum: 1, maximum: 6}
        now: {type: integer, minimum: 1, maximum: 6}
        cause:
          anyOf:
          - {$ref: '#/components/schemas/DominanceChangedEventCause'}
          - {type: string, description: One that was added later.}
      required: [type, player, was, now, cause]
    DominanceChangedEventCause:
      type: string
      enum: [aggression, cerebral, combat, infamy, tyrannical]
    EarlyAnswers:
      title: EarlyAnswers
      description: Your answers that wait to be asked for. Nobody else can see them.
      type: object
      properties:
        version: {type: integer}
        fleet:
          anyOf:
          - {enum: [keep, reroll], type: string}
          - {type: 'null'}
          - {type: string, description: One that was added later.}
        homes:
          description: Starting planets, first choice first.
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          maxItems: 4
        places:
          description: For as many homes as you like.
          type: array
          items: {$ref: '#/components/schemas/EarlyAnswersPlacing'}
          maxItems: 12
        questions: {$ref: '#/components/schemas/Questions'}
        summary:
          description: What will happen at each question, in English.
          type: array
          items: {type: string}
        warnings:
          description: Why an answer came too late, or no longer fits.
          type: array
          items: {type: string}
      required: [version, fleet, homes, places, questions, summary, warnings]
    EarlyAnswersPlacing:
      title: EarlyAnswersPlacing
      description: Where a ship starts, if the planet that this square orbits becomes
        your home.
      type: object
      properties:
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        at:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [ship, at]
    EndOrder:
      title: EndOrder
      description: 'End the action phase: `end`.'
      type: object
      properties: {type: {enum: [end], type: string}}
      required: [type]
    Ending:
      type: string
      enum: [cubes, last_remaining, no_person_left, abandoned, void, settled, voided,
        cut_short]
    EntrantChanges:
      title: EntrantChanges
      description: Your own choices for one competition.
      type: object
      properties:
        summaries:
          description: Mail its weekly summary, and its talk.
          type: boolean
      required: [summaries]
      additionalProperties: false
    Event:
      type: object
      discriminator:
        propertyName: type
        mapping:
          fleet_rolled: '#/components/schemas/FleetRolledEvent'
          fleet_kept: '#/components/schemas/FleetKeptEvent'
          tie_rolled: '#/components/schemas/TieRolledEvent'
          first_player_found: '#/components/schemas/FirstPlayerFoundEvent'
          turn_began: '#/components/schemas/TurnBeganEvent'
          action_gained: '#/components/schemas/ActionGainedEvent'
          actions_ended: '#/components/schemas/ActionsEndedEvent'
          ship_placed: '#/components/schemas/ShipPlacedEvent'
          ship_moved: '#/components/schemas/ShipMovedEvent'
          ship_rolled: '#/components/schemas/ShipRolledEvent'
          ship_turned: '#/components/schemas/ShipTurnedEvent'
          ship_removed: '#/components/schemas/ShipRemovedEvent'
          combat_began: '#/components/schemas/CombatBeganEvent'
          combat_rolled: '#/components/schemas/CombatRolledEvent'
          combat_ended: '#/components/schemas/CombatEndedEvent'
          declined: '#/components/schemas/DeclinedEvent'
          research_changed: '#/components/schemas/ResearchChangedEvent'
          dominance_changed: '#/components/schemas/DominanceChangedEvent'
          cube_placed: '#/components/schemas/CubePlacedEvent'
          cube_relocated: '#/components/schemas/CubeRelocatedEvent'
          pick_earned: '#/components/schemas/PickEarnedEvent'
          card_taken: '#/components/schemas/CardTakenEvent'
          card_drawn: '#/components/schemas/CardDrawnEvent'
          card_used: '#/components/schemas/CardUsedEvent'
          card_discarded: '#/components/schemas/CardDiscardedEvent'
          market_refreshed: '#/components/schemas/MarketRefreshedEvent'
          deck_remade: '#/components/schemas/DeckRemadeEvent'
          orders_undone: '#/components/schemas/OrdersUndoneEvent'
          player_retired: '#/components/schemas/PlayerRetiredEvent'
          player_returned: '#/components/schemas/PlayerReturnedEvent'
          game_won: '#/components/schemas/GameWonEvent'
      oneOf:
      - {$ref: '#/components/schemas/FleetRolledEvent'}
      - {$ref: '#/components/schemas/FleetKeptEvent'}
      - {$ref: '#/components/schemas/TieRolledEvent'}
      - {$ref: '#/components/schemas/FirstPlayerFoundEvent'}
      - {$ref: '#/components/schemas/TurnBeganEvent'}
      - {$ref: '#/components/schemas/ActionGainedEvent'}
      - {$ref: '#/components/schemas/ActionsEndedEvent'}
      - {$ref: '#/components/schemas/ShipPlacedEvent'}
      - {$ref: '#/components/schemas/ShipMovedEvent'}
      - {$ref: '#/components/schemas/ShipRolledEvent'}
      - {$ref: '#/components/schemas/ShipTurnedEvent'}
      - {$ref: '#/components/schemas/ShipRemovedEvent'}
      - {$ref: '#/components/schemas/CombatBeganEvent'}
      - {$ref: '#/components/schemas/CombatRolledEvent'}
      - {$ref: '#/components/schemas/CombatEndedEvent'}
      - {$ref: '#/components/schemas/DeclinedEvent'}
      - {$ref: '#/components/schemas/ResearchChangedEvent'}
      - {$ref: '#/components/schemas/DominanceChangedEvent'}
      - {$ref: '#/components/schemas/CubePlacedEvent'}
      - {$ref: '#/components/schemas/CubeRelocatedEvent'}
      - {$ref: '#/components/schemas/PickEarnedEvent'}
      - {$ref: '#/components/schemas/CardTakenEvent'}
      - {$ref: '#/components/schemas/CardDrawnEvent'}
      - {$ref: '#/components/schemas/CardUsedEvent'}
      - {$ref: '#/components/schemas/CardDiscardedEvent'}
      - {$ref: '#/components/schemas/MarketRefreshedEvent'}
      - {$ref: '#/components/schemas/DeckRemadeEvent'}
      - {$ref: '#/components/schemas/OrdersUndoneEvent'}
      - {$ref: '#/components/schemas/PlayerRetiredEvent'}
      - {$ref: '#/components/schemas/PlayerReturnedEvent'}
      - {$ref: '#/components/schemas/GameWonEvent'}
    Export:
      title: Export
      description: All that the server keeps about you.
      type: object
      properties:
        exported_at: {type: string}
        account: {$ref: '#/components/schemas/Me'}
        addresses: {type: array, items: {$ref: '#/components/schemas/Address'}}
        tokens: {type: array, items: {$ref: '#/components/schemas/Token'}}
        webhooks:
          type: array
          items: {$ref: '#/components/schemas/ExportedWebhook'}
        blocked: {type: array, items: {type: string}}
        vacations:
          type: array
          items: {$ref: '#/components/schemas/PastVacation'}
        games:
          type: array
          items: {$ref: '#/components/schemas/ExportedGame'}
        competitions:
          type: array
          items: {$ref: '#/components/schemas/CompetitionSummary'}
        competition_messages:
          description: What you said or announced.
          type: array
          items: {$ref: '#/components/schemas/CompetitionMessage'}
        pool:
          oneOf: [{$ref: '#/components/schemas/PoolEntry'}, {type: 'null'}]
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/News'}
            - {$ref: '#/components/schemas/UnknownNews'}
        aliases: {type: array, items: {$ref: '#/components/schemas/Alias'}}
        refuses_invitations: {type: boolean}
        mail_sent: {type: array, items: {$ref: '#/components/schemas/SentMail'}}
        mail_received:
          description: '`sender` is empty unless the address is yours.'
          type: array
          items: {$ref: '#/components/schemas/ReceivedMail'}
      required: [exported_at, account, addresses, tokens, webhooks, blocked, vacations,
        games, competitions, competition_messages, pool, events, aliases, refuses_invitations,
        mail_sent, mail_received]
    ExportedGame:
      title: ExportedGame
      description: A game that you play or played in, or are invited to.
      type: object
      properties:
        game: {$ref: '#/components/schemas/Game'}
        settings:
          description: Null unless you have a seat.
          oneOf: [{$ref: '#/components/schemas/SeatSettings'}, {type: 'null'}]
        record:
          description: Null unless the game has started.
          oneOf: [{$ref: '#/components/schemas/Record'}, {type: 'null'}]
        messages:
          description: What you said.
          type: array
          items: {$ref: '#/components/schemas/Message'}
      required: [game, settings, record, messages]
    ExportedWebhook:
      title: ExportedWebhook
      description: A webhook with its log.
      type: object
      properties:
        webhook: {$ref: '#/components/schemas/Webhook'}
        deliveries: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
      required: [webhook, deliveries]
    Fault:
      title: Fault
      description: An order that could not be played, and why. `order` is as it was
        typed, or null if no one order is at fault.
      type: object
      properties:
        order: {oneOf: [{type: string}, {type: 'null'}]}
        code:
          anyOf:
          - {$ref: '#/components/schemas/RefusalCode'}
          - {type: string, description: One that was added later.}
        message: {type: string}
        readings:
          description: What the words may mean, with the best first.
          type: array
          items: {type: string}
      required: [order, code, message]
    Feed:
      title: Feed
      description: Some of your events, oldest first.
      type: object
      properties:
        next:
          description: Null once you have them all.
          oneOf: [{type: string}, {type: 'null'}]
        previous:
          description: 'Always null: a feed is read forwards.'
          oneOf: [{type: string}, {type: 'null'}]
        results:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/News'}
            - {$ref: '#/components/schemas/UnknownNews'}
        cursor: {description: Give it as `after` next time., type: string}
      required: [next, previous, results, cursor]
    FindFirstPlayerChore:
      title: FindFirstPlayerChore
      description: Compare the fleets.
      type: object
      properties: {chore: {enum: [find_first_player], type: string}}
      required: [chore]
    FirstPlayerFoundEvent:
      title: FirstPlayerFoundEvent
      description: This player goes first.
      type: object
      properties:
        type: {enum: [first_player_found], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [type, player]
    FleetDecision:
      title: FleetDecision
      description: Keep the opening fleet, or re-roll it.
      type: object
      properties:
        decision: {enum: [fleet], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    FleetKeptEvent:
      title: FleetKeptEvent
      description: The opening fleet was kept.
      type: object
      properties:
        type: {enum: [fleet_kept], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [type, player]
    FleetRolledEvent:
      title: FleetRolledEvent
      description: Ships A, B and C were rolled in set-up.
      type: object
      properties:
        type: {enum: [fleet_rolled], type: string}
        player: {$ref: '#/components/schemas/Color'}
        numbers:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
      required: [type, player, numbers]
    FleetWaiting:
      title: FleetWaiting
      description: Keep the opening fleet, or re-roll it.
      type: object
      properties:
        decision: {enum: [fleet], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    FlexibleOrder:
      title: FlexibleOrder
      description: 'Turn a ship to the next number up or down: `flexible A 4`.'
      type: object
      properties:
        type: {enum: [flexible], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        number: {type: integer, minimum: 1, maximum: 6}
      required: [type, ship, number]
    Game:
      title: Game
      description: A game.
      type: object
      properties:
        id: {type: string}
        url: {description: Its web page., type: string}
        status:
          anyOf:
          - {$ref: '#/components/schemas/GameStatus'}
          - {type: string, description: One that was added later.}
        version:
          description: Rises when the position changes. Submissions name it.
          type: integer
        turn:
          description: The turn's number; 0 is the set-up.
          type: integer
        map: {$ref: '#/components/schemas/GameMap'}
        seats: {type: array, items: {$ref: '#/components/schemas/Seat'}}
        you:
          description: Your seat.
          oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
        made_by_you:
          description: You can fill its seats or cancel it, until it starts.
          type: boolean
        invited_as:
          description: The seat that you are invited to take.
          oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
        position: {oneOf: [{$ref: '#/components/schemas/Position'}, {type: 'null'}]}
        waiting: {oneOf: [{$ref: '#/components/schemas/Waiting'}, {type: 'null'}]}
        can_undo:
          description: The waiting player has orders that `undo` would take back.
          type: boolean
        claimable:
          description: The waiting player is out of time, and an opponent may claim.
          type: boolean
        paused_until: {oneOf: [{type: string}, {type: 'null'}]}
        winner: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        ending:
          anyOf:
          - {$ref: '#/components/schemas/Ending'}
          - {type: 'null'}
          - {type: string, description: One that was added later.}
        clock: {$ref: '#/components/schemas/Clock'}
        on_timeout:
          anyOf:
          - {$ref: '#/components/schemas/OnTimeout'}
          - {type: string, description: One that was added later.}
        public: {type: boolean}
        rated: {type: boolean}
        quick: {type: boolean}
        title:
          description: Its maker's title for it, or its competition's name. Often
            empty.
          type: string
        agreements:
          description: Players may pause, abandon, and give each other time.
          type: boolean
        competition:
          description: The id of the competition that it is part of.
          oneOf: [{type: string}, {type: 'null'}]
        join_code:
          description: Takes an open seat. For its players and maker, with `play`.
          oneOf: [{type: string}, {type: 'null'}]
        seed_hash: {description: The SHA-256 of the dice seed., type: string}
        seed:
          description: Revealed when the game is over.
          oneOf: [{type: string}, {type: 'null'}]
        rematch:
          description: The rematch's id, for its players.
          oneOf: [{type: string}, {type: 'null'}]
        created_at: {type: string}
        updated_at:
          description: When its position, seats or clocks last changed.
          type: string
        started_at: {oneOf: [{type: string}, {type: 'null'}]}
        finished_at: {oneOf: [{type: string}, {type: 'null'}]}
        new_seeds:
          description: Only if a backup was restored.
          type: array
          items: {$ref: '#/components/schemas/NewSeed'}
        replay_link:
          description: While shared, for its players, with `play`.
          type: string
        proposals:
          description: Only while any is open.
          type: array
          items: {$ref: '#/components/schemas/Proposal'}
        you_left:
          anyOf:
          - {$ref: '#/components/schemas/GameYouLeft'}
          - {type: string, description: One that was added later.}
          description: Only if you have stopped playing in it.
      required: [id, url, status, version, turn, map, seats, you, made_by_you, invited_as,
        position, waiting, can_undo, claimable, paused_until, winner, ending, clock,
        on_timeout, public, rated, quick, title, agreements, competition, join_code,
        seed_hash, seed, rematch, created_at, updated_at, started_at, finished_at]
    GameCancelledNews:
      title: GameCancelledNews
      description: 'The game will not start: its maker cancelled it, or its seats
        were not filled in time.'
      type: object
      properties:
        type: {enum: [game_cancelled], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        expired: {type: boolean}
      required: [type, game, expired]
    GameFinishedNews:
      title: GameFinishedNews
      description: The game is over.
      type: object
      properties:
        type: {enum: [game_finished], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        winner: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        ending:
          anyOf:
          - {$ref: '#/components/schemas/Ending'}
          - {type: string, description: One that was added later.}
      required: [type, game, winner, ending]
    GameMap:
      title: GameMap
      description: The game's own copy of its map. `id` is a published map's, `random`
        or `custom`.
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        rows: {type: string}
        cubes: {type: integer}
      required: [id, name, rows, cubes]
    GameOptions:
      title: GameOptions
      description: |-
        What a game is played on and with. It is stored as JSON, so a new option needs a default, and no migration.

        `NewGame` and the API's `GameView` each have a field of the same name, and fail at once without it.
      type: object
      properties:
        map: {$ref: '#/components/schemas/GameMap'}
        clock: {$ref: '#/components/schemas/Clock'}
        on_timeout:
          anyOf:
          - {$ref: '#/components/schemas/OnTimeout'}
          - {type: string, description: One that was added later.}
        public: {type: boolean}
        rated: {type: boolean}
        quick: {type: boolean}
        title: {type: string}
        agreements: {type: boolean, description: 'Default: `true`.'}
      required: [map, clock, on_timeout, public, rated, quick]
    GamePage:
      title: GamePage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Game'}}
      required: [next, previous, results]
    GameRestoredNews:
      title: GameRestoredNews
      description: The server went back to a backup. Forget what you know of the game,
        and read it and its log again.
      type: object
      properties:
        type: {enum: [game_restored], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        version: {type: integer}
        as_of:
          description: When the backup was made. What happened after that is lost.
          type: string
      required: [type, game, version, as_of]
    GameStartedNews:
      title: GameStartedNews
      description: Every seat is taken.
      type: object
      properties:
        type: {enum: [game_started], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
      required: [type, game]
    GameStatus: {type: string, enum: [open, playing, finished, cancelled]}
    GameSummary:
      title: GameSummary
      description: A game without its position. Fields mean what they do in a `Game`.
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        status:
          anyOf:
          - {$ref: '#/components/schemas/GameStatus'}
          - {type: string, description: One that was added later.}
        version: {type: integer}
        turn: {type: integer}
        map: {$ref: '#/components/schemas/GameMap'}
        seats: {type: array, items: {$ref: '#/components/schemas/SeatSummary'}}
        you: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        invited_as: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        waiting:
          oneOf: [{$ref: '#/components/schemas/WaitingSummary'}, {type: 'null'}]
        paused_until: {oneOf: [{type: string}, {type: 'null'}]}
        winner: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        ending:
          anyOf:
          - {$ref: '#/components/schemas/Ending'}
          - {type: 'null'}
          - {type: string, description: One that was added later.}
        clock: {$ref: '#/components/schemas/Clock'}
        public: {type: boolean}
        rated: {type: boolean}
        competition: {oneOf: [{type: string}, {type: 'null'}]}
        updated_at: {type: string}
        finished_at: {oneOf: [{type: string}, {type: 'null'}]}
        last_move: {oneOf: [{$ref: '#/components/schemas/LastMove'}, {type: 'null'}]}
        unread:
          description: Others' messages after your `talk_read`. Null if you have no
            seat.
          oneOf: [{type: integer}, {type: 'null'}]
        you_left:
          anyOf:
          - {$ref: '#/components/schemas/GameSummaryYouLeft'}
          - {type: string, description: One that was added later.}
          description: Only if you have stopped playing in it.
      required: [id, title, status, version, turn, map, seats, you, invited_as, waiting,
        paused_until, winner, ending, clock, public, rated, competition, updated_at,
        finished_at, last_move, unread]
    GameSummaryPage:
      title: GameSummaryPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/GameSummary'}}
      required: [next, previous, results]
    GameSummaryYouLeft: {type: string, enum: [forfeited, replaced, resigned]}
    GameUpdatedNews:
      title: GameUpdatedNews
      description: The game's position, seats or clocks changed.
      type: object
      properties:
        type: {enum: [game_updated], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        version: {type: integer}
      required: [type, game, version]
    GameWonEvent:
      title: GameWonEvent
      description: A player placed their last cube.
      type: object
      properties:
        type: {enum: [game_won], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [type, player]
    GameYouLeft: {type: string, enum: [forfeited, replaced, resigned]}
    Geometry:
      title: Geometry
      description: A map's squares. A square's letter is its column from the left,
        and its number its row from the top.
      type: object
      properties:
        columns: {type: integer}
        rows: {type: integer}
        squares:
          description: All that a ship can stand on.
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        void:
          description: Those of them that are in the Void.
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        planets: {type: array, items: {$ref: '#/components/schemas/Planet'}}
      required: [columns, rows, squares, void, planets]
    Hint:
      title: Hint
      description: A whole turn, or the answer to the decision that is open. The wording
        may change.
      type: object
      properties:
        version:
          description: The one to submit `orders` against.
          type: integer
        title: {type: string}
        plan: {description: The orders in words., type: string}
        reason: {type: string}
        orders:
          description: In the notation, with conditions for its roll.
          type: string
      required: [version, title, plan, reason, orders]
    HomeDecision:
      title: HomeDecision
      description: Pick a starting planet.
      type: object
      properties:
        decision: {enum: [home], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    HomeOrder:
      title: HomeOrder
      description: 'Take a starting planet: `home b2`.'
      type: object
      properties:
        type: {enum: [home], type: string}
        planet:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, planet]
    HomeWaiting:
      title: HomeWaiting
      description: Pick a starting planet.
      type: object
      properties:
        decision: {enum: [home], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    Incident:
      title: Incident
      description: Something that happened in a game besides a change of the position.
      type: object
      properties:
        id: {type: integer}
        version:
          description: It came after the submission that made this version, and before
            the next.
          type: integer
        event:
          anyOf:
          - {$ref: '#/components/schemas/IncidentNews'}
          - {$ref: '#/components/schemas/UnknownIncidentNews'}
          description: As the players' feeds had it, with no cursor.
        story:
          description: The same in English. The wording may change.
          type: array
          items: {type: string}
        created_at: {type: string}
      required: [id, version, event, story, created_at]
    IncidentNews:
      type: object
      discriminator:
        propertyName: type
        mapping:
          timed_out: '#/components/schemas/TimedOutNews'
          notice: '#/components/schemas/NoticeNews'
          game_restored: '#/components/schemas/GameRestoredNews'
          game_finished: '#/components/schemas/GameFinishedNews'
      oneOf:
      - {$ref: '#/components/schemas/TimedOutNews'}
      - {$ref: '#/components/schemas/NoticeNews'}
      - {$ref: '#/components/schemas/GameRestoredNews'}
      - {$ref: '#/components/schemas/GameFinishedNews'}
    IncidentPage:
      title: IncidentPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Incident'}}
      required: [next, previous, results]
    InfamyDecision:
      title: InfamyDecision
      description: Place a cube for reaching dominance 6.
      type: object
      properties:
        decision: {enum: [infamy], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    InfamyOrder:
      title: InfamyOrder
      description: 'Place the cube that dominance earned: `infamy e5`.'
      type: object
      properties:
        type: {enum: [infamy], type: string}
        planet:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, planet]
    InfamyWaiting:
      title: InfamyWaiting
      description: Place a cube for reaching dominance 6.
      type: object
      properties:
        decision: {enum: [infamy], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    Instruction:
      type: object
      discriminator:
        propertyName: type
        mapping:
          keep: '#/components/schemas/KeepOrder'
          reroll: '#/components/schemas/RerollOrder'
          home: '#/components/schemas/HomeOrder'
          place: '#/components/schemas/PlaceOrder'
          move: '#/components/schemas/MoveOrder'
          attack: '#/components/schemas/AttackOrder'
          reconfigure: '#/components/schemas/ReconfigureOrder'
          deploy: '#/components/schemas/DeployOrder'
          construct: '#/components/schemas/ConstructOrder'
          research: '#/components/schemas/ResearchOrder'
          end: '#/components/schemas/EndOrder'
          strike: '#/components/schemas/StrikeOrder'
          transport: '#/components/schemas/TransportOrder'
          warp: '#/components/schemas/WarpOrder'
          modify: '#/components/schemas/ModifyOrder'
          cerebral: '#/components/schemas/CerebralOrder'
          tyrannical: '#/components/schemas/TyrannicalOrder'
          flexible: '#/components/schemas/FlexibleOrder'
          resourceful: '#/components/schemas/ResourcefulOrder'
          nomadic: '#/components/schemas/NomadicOrder'
          use: '#/components/schemas/UseOrder'
          decline: '#/components/schemas/DeclineOrder'
          choose: '#/components/schemas/ChooseOrder'
          advance: '#/components/schemas/AdvanceOrder'
          retreat: '#/components/schemas/RetreatOrder'
          infamy: '#/components/schemas/InfamyOrder'
          take: '#/components/schemas/TakeOrder'
          refresh: '#/components/schemas/RefreshOrder'
          discard: '#/components/schemas/DiscardOrder'
          relocate: '#/components/schemas/RelocateOrder'
          reorganize: '#/components/schemas/ReorganizeOrder'
          if: '#/components/schemas/ConditionalOrder'
          undo: '#/components/schemas/UndoOrder'
      oneOf:
      - {$ref: '#/components/schemas/KeepOrder'}
      - {$ref: '#/components/schemas/RerollOrder'}
      - {$ref: '#/components/schemas/HomeOrder'}
      - {$ref: '#/components/schemas/PlaceOrder'}
      - {$ref: '#/components/schemas/MoveOrder'}
      - {$ref: '#/components/schemas/AttackOrder'}
      - {$ref: '#/components/schemas/ReconfigureOrder'}
      - {$ref: '#/components/schemas/DeployOrder'}
      - {$ref: '#/components/schemas/ConstructOrder'}
      - {$ref: '#/components/schemas/ResearchOrder'}
      - {$ref: '#/components/schemas/EndOrder'}
      - {$ref: '#/components/schemas/StrikeOrder'}
      - {$ref: '#/components/schemas/TransportOrder'}
      - {$ref: '#/components/schemas/WarpOrder'}
      - {$ref: '#/components/schemas/ModifyOrder'}
      - {$ref: '#/components/schemas/CerebralOrder'}
      - {$ref: '#/components/schemas/TyrannicalOrder'}
      - {$ref: '#/components/schemas/FlexibleOrder'}
      - {$ref: '#/components/schemas/ResourcefulOrder'}
      - {$ref: '#/components/schemas/NomadicOrder'}
      - {$ref: '#/components/schemas/UseOrder'}
      - {$ref: '#/components/schemas/DeclineOrder'}
      - {$ref: '#/components/schemas/ChooseOrder'}
      - {$ref: '#/components/schemas/AdvanceOrder'}
      - {$ref: '#/components/schemas/RetreatOrder'}
      - {$ref: '#/components/schemas/InfamyOrder'}
      - {$ref: '#/components/schemas/TakeOrder'}
      - {$ref: '#/components/schemas/RefreshOrder'}
      - {$ref: '#/components/schemas/DiscardOrder'}
      - {$ref: '#/components/schemas/RelocateOrder'}
      - {$ref: '#/components/schemas/ReorganizeOrder'}
      - {$ref: '#/components/schemas/ConditionalOrder'}
      - {$ref: '#/components/schemas/UndoOrder'}
    Invitation:
      title: Invitation
      description: An invitation by address, as the player who made it sees it, with
        the `play` scope.
      type: object
      properties:
        email: {type: string}
        undeliverable:
          description: Its mail server has refused the address.
          type: boolean
      required: [email, undeliverable]
    InvitationChoice:
      title: InvitationChoice
      description: Whether invitations go unmailed. It is the opposite of your account's
        `mail_invitations`.
      type: object
      properties: {refused: {type: boolean}}
      required: [refused]
    InvitedNews:
      title: InvitedNews
      description: You are offered a seat, in a new game or as a substitute. Events
        from version 0.1 lack the optional fields.
      type: object
      properties:
        type: {enum: [invited], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        by: {description: Who invites you., type: string}
        color: {$ref: '#/components/schemas/Color'}
        options: {$ref: '#/components/schemas/GameOptions'}
        opponents: {type: array, items: {$ref: '#/components/schemas/Opponent'}}
        substitute: {description: The game is already being played., type: boolean}
        message: {description: Their personal line., type: string}
      required: [type, game, by, color]
    IssuedToken:
      title: IssuedToken
      description: A new API token. `token` is shown only this once.
      type: object
      properties:
        token: {type: string}
        id: {type: integer}
        label: {type: string}
        scopes:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Scope'}
            - {type: string, description: One that was added later.}
        name: {description: The account's name., type: string}
        expires_at:
          description: When it stops working. An app renews its own.
          oneOf: [{type: string}, {type: 'null'}]
        game:
          description: The id of the game that it is limited to.
          oneOf: [{type: string}, {type: 'null'}]
      required: [token, id, label, scopes, name, expires_at, game]
    KeepOrder:
      title: KeepOrder
      description: 'Keep the fleet as rolled: `keep`.'
      type: object
      properties: {type: {enum: [keep], type: string}}
      required: [type]
    LastMove:
      title: LastMove
      description: What one player did last, since anyone else played.
      type: object
      properties:
        player: {$ref: '#/components/schemas/Color'}
        at: {type: string}
        story:
          description: In brief, in English. The wording may change.
          type: array
          items: {type: string}
      required: [player, at, story]
    Leader:
      title: Leader
      description: A row of the leaderboard.
      type: object
      properties:
        id:
          description: It never changes, and serves wherever a name does.
          type: string
        name: {type: string}
        is_bot: {type: boolean}
        rating:
          description: Null until a rated game has ended.
          oneOf: [{$ref: '#/components/schemas/Rating'}, {type: 'null'}]
        created_at: {type: string}
        rank:
          description: Ratings that are equal to one decimal place share it.
          type: integer
      required: [id, name, is_bot, rating, created_at, rank]
    LeaderPage:
      title: LeaderPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Leader'}}
      required: [next, previous, results]
    Legal:
      title: Legal
      description: What the waiting player can do. `undo` is not listed; see the game's
        `can_undo`.
      type: object
      properties:
        version: {type: integer}
        player: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        question:
          description: What they are being asked, in English.
          oneOf: [{type: string}, {type: 'null'}]
        orders: {type: array, items: {type: string}}
        actions:
          description: '`orders` in the typed form, in the same order.'
          type: array
          items: {$ref: '#/components/schemas/Order'}
        attacks: {type: array, items: {$ref: '#/components/schemas/AttackOdds'}}
        costs:
          description: The actions that each order takes, in the same order.
          type: array
          items: {type: integer}
      required: [version, player, question, orders, actions, attacks, costs]
    Lesson:
      title: Lesson
      description: A lesson, or a puzzle. The learner is red.
      type: object
      properties:
        id: {type: string}
        kind:
          anyOf:
          - {$ref: '#/components/schemas/LessonKind'}
          - {type: string, description: One that was added later.}
        label: {description: Such as `Lesson 2 of 11`., type: string}
        title: {type: string}
        teaching: {type: string}
        task: {type: string}
        by_tap:
          description: How its orders are given on the web page.
          type: string
        example: {description: How they are typed. It is not the answer., type: string}
        hint: {type: string}
        depth:
          description: For a puzzle, the fewest orders that are sure to win.
          oneOf: [{type: integer}, {type: 'null'}]
        next:
          description: The id of the next of its kind.
          oneOf: [{type: string}, {type: 'null'}]
      required: [id, kind, label, title, teaching, task, by_tap, example, hint, depth,
        next]
    LessonKind: {type: string, enum: [lesson, puzzle]}
    LessonPage:
      title: LessonPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Lesson'}}
      required: [next, previous, results]
    Limits:
      title: Limits
      description: This server's limits. Each is the most, but for `shortest_rated_clock_seconds`.
      type: object
      properties:
        body_bytes: {type: integer}
        orders_in_a_submission: {type: integer}
        orders_undone_in_a_turn: {type: integer}
        name_characters: {type: integer}
        message_characters: {type: integer}
        note_characters: {type: integer}
        unfinished_games: {type: integer}
        tokens: {type: integer}
        addresses: {type: integer}
        webhooks: {type: integer}
        channels:
          description: That one player has added, to what is unfinished.
          type: integer
        open_streams: {type: integer}
        gift_seconds: {type: integer}
        pause_seconds_in_a_game: {type: integer}
        vacation_seconds_in_a_year: {type: integer}
        feed_seconds: {description: How long your events are kept., type: integer}
        shortest_rated_clock_seconds:
          description: For both the start and the increment.
          type: integer
        rates: {type: array, items: {$ref: '#/components/schemas/RateLimit'}}
      required: [body_bytes, orders_in_a_submission, orders_undone_in_a_turn, name_characters,
        message_characters, note_characters, unfinished_games, tokens, addresses,
        webhooks, channels, open_streams, gift_seconds, pause_seconds_in_a_game, vacation_seconds_in_a_year,
        feed_seconds, shortest_rated_clock_seconds, rates]
    LostCondition:
      title: LostCondition
      description: 'You lost the submission''s latest combat: `if lost:`.'
      type: object
      properties: {type: {enum: [lost], type: string}}
      required: [type]
      additionalProperties: false
    MailChoice: {type: string, enum: [every_turn, digest, none]}
    MailedPosition:
      title: MailedPosition
      description: What one turn mail showed.
      type: object
      properties:
        game: {type: string}
        map_name: {type: string}
        version: {type: integer}
        position: {$ref: '#/components/schemas/Position'}
        seats: {type: array, items: {$ref: '#/components/schemas/MailedSeat'}}
        you:
          $ref: '#/components/schemas/Color'
          description: The seat of the mail's reader.
        subject: {type: string}
        is_current:
          description: False once the game has moved on or ended.
          type: boolean
        is_yours:
          description: You are signed in as the mail's reader.
          type: boolean
      required: [game, map_name, version, position, seats, you, subject, is_current,
        is_yours]
    MailedSeat:
      title: MailedSeat
      description: A seat as a mail named it.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        name: {type: string}
      required: [color, name]
    Maker:
      title: Maker
      description: The token that made something.
      type: object
      properties: {id: {type: integer}, label: {type: string}}
      required: [id, label]
    Map:
      title: Map
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        group: {type: string}
        players: {type: integer}
        cubes: {type: integer}
        rows: {type: string}
      required: [id, name, group, players, cubes, rows]
    MapChoice:
      title: MapChoice
      description: The fields of a new game that choose its map.
      type: object
      properties:
        map:
          description: An id, `random`, or rows of tiles.
          type: string
          maxLength: 400
          minLength: 1
        players:
          oneOf: [{type: integer, minimum: 2, maximum: 4}, {type: 'null'}]
        map_seed:
          oneOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
          - {type: 'null'}
        cubes:
          oneOf: [{type: integer, minimum: 2, maximum: 9}, {type: 'null'}]
      required: [map]
      additionalProperties: false
    MapPage:
      title: MapPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Map'}}
      required: [next, previous, results]
    MapPreview:
      title: MapPreview
      description: A map, its picture and its squares.
      type: object
      properties:
        map: {$ref: '#/components/schemas/Map'}
        svg: {type: string}
        geometry: {$ref: '#/components/schemas/Geometry'}
      required: [map, svg, geometry]
    MarketRefreshedEvent:
      title: MarketRefreshedEvent
      description: The whole market was discarded.
      type: object
      properties:
        type: {enum: [market_refreshed], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [type, player]
    Match:
      title: Match
      description: One table. In a knock-out, its players are filled in as they come
        through.
      type: object
      properties:
        id: {type: integer}
        status:
          anyOf:
          - {$ref: '#/components/schemas/MatchStatus'}
          - {type: string, description: One that was added later.}
        division: {type: integer}
        round: {type: integer}
        round_name: {description: Empty but in a knock-out., type: string}
        slot:
          description: In a knock-out, the seed that is expected to win it, from 0.
          type: integer
        players:
          description: A challenger is first.
          type: array
          items: {$ref: '#/components/schemas/MatchPlayer'}
        game:
          description: Its game's id, once that has begun.
          oneOf: [{type: string}, {type: 'null'}]
        result:
          description: In a sentence.
          oneOf: [{type: string}, {type: 'null'}]
        is_replayed:
          description: It is void, and a later match stands in for it.
          type: boolean
        decided_at: {oneOf: [{type: string}, {type: 'null'}]}
        waits_for:
          description: What holds it up, in a sentence. Null unless you may watch.
          oneOf: [{type: string}, {type: 'null'}]
        rulings:
          description: Those that would be taken now. Only for the organiser.
          type: array
          items: {$ref: '#/components/schemas/Ruling'}
      required: [id, status, division, round, round_name, slot, players, game, result,
        is_replayed, decided_at, waits_for, rulings]
    MatchPage:
      title: MatchPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Match'}}
      required: [next, previous, results]
    MatchPlayer:
      title: MatchPlayer
      description: One entrant at a table.
      type: object
      properties:
        entrant: {type: integer}
        name:
          description: Who played the game, though a substitute may have the place
            now.
          type: string
        player_id:
          description: A deleted account has a new one, which only the organiser sees.
          oneOf: [{type: string}, {type: 'null'}]
        color:
          description: Null unless they have a seat in its game.
          oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
        rank: {oneOf: [{type: integer}, {type: 'null'}]}
        wins:
          description: The one winner. A tie has none, except a knock-out's higher
            seed.
          type: boolean
      required: [entrant, name, player_id, color, rank, wins]
    MatchStatus:
      type: string
      enum: [played, playing, settled, void, waiting, walkover]
    Me:
      title: Me
      description: Your account.
      type: object
      properties:
        id:
          description: It never changes, and serves wherever a name does.
          type: string
        name: {type: string}
        email:
          description: Your main address; null without the `account` scope.
          oneOf: [{type: string}, {type: 'null'}]
        is_bot: {type: boolean}
        time_zone: {type: string}
        mail:
          anyOf:
          - {$ref: '#/components/schemas/MailChoice'}
          - {type: string, description: One that was added later.}
          description: How turns and other news of your games are mailed.
        mail_reminders:
          description: Reminders are mailed, whatever `mail` is. Your feed has them
            anyway.
          type: boolean
        mail_invitations:
          description: Invitations are mailed, whatever `mail` is. They reach you
            anyway.
          type: boolean
        coach:
          description: Turn mails of unrated games explain, warn of threats and offer
            whole turns. Unless you set it, it is on until you have finished three
            games.
          type: boolean
        reminders: {type: array, items: {type: integer}}
        sleeping_hours:
          oneOf: [{$ref: '#/components/schemas/SleepingHours'}, {type: 'null'}]
        standing_orders: {$ref: '#/components/schemas/StandingOrders'}
        vacation: {$ref: '#/components/schemas/Vacation'}
        rating: {oneOf: [{$ref: '#/components/schemas/Rating'}, {type: 'null'}]}
        created_at: {type: string}
        passes_chat:
          description: Small talk in your replies goes to the table without a question.
          type: boolean
        ends_turns:
          description: A turn that your mail leaves with no actions ends by itself
            after an hour.
          type: boolean
        discord_id:
          description: Your Discord user ID, by which channels mention you. Empty
            for none.
          type: string
          maxLength: 100
        slack_id:
          description: Your Slack member ID, by which channels mention you. Empty
            for none.
          type: string
          maxLength: 100
        games_mailed_anyway:
          description: 'While `mail` is `none`: the ids of the games whose own choice
            still sends mail.'
          type: array
          items: {type: string}
      required: [id, name, email, is_bot, time_zone, mail, mail_reminders, mail_invitations,
        coach, reminders, sleeping_hours, standing_orders, vacation, rating, created_at,
        passes_chat, ends_turns, discord_id, slack_id, games_mailed_anyway]
    Message:
      title: Message
      description: A line of table talk.
      type: object
      properties:
        id: {type: integer}
        player: {$ref: '#/components/schemas/Color'}
        name: {type: string}
        text: {type: string}
        version:
          description: The game's version when it was said.
          type: integer
        created_at: {type: string}
      required: [id, player, name, text, version, created_at]
    MessagePage:
      title: MessagePage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Message'}}
      required: [next, previous, results]
    ModifyOrder:
      title: ModifyOrder
      description: 'A frigate becomes a 3 or a 5: `modify A 3`.'
      type: object
      properties:
        type: {enum: [modify], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        number: {type: integer, minimum: 1, maximum: 6}
      required: [type, ship, number]
    MoveOrder:
      title: MoveOrder
      description: 'Move a ship: `move A c3`.'
      type: object
      properties:
        type: {enum: [move], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        to:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        using:
          oneOf: [{enum: [curious, tactical], type: string}, {type: 'null'}]
      required: [type, ship, to]
    NewAddress:
      title: NewAddress
      description: Where to mail a code.
      type: object
      properties: {email: {type: string, maxLength: 320, minLength: 3}}
      required: [email]
      additionalProperties: false
    NewAttempt:
      title: NewAttempt
      description: With neither field, the answer is the starting position.
      type: object
      properties:
        played:
          description: The `played` of the last answer, to go on from there.
          type: array
          items: {type: string, maxLength: 100}
          maxItems: 100
        orders:
          description: Orders in the notation, split by new lines or `;`, or in any
            words that have exactly one meaning.
          type: string
          maxLength: 20000
      required: []
      additionalProperties: false
    NewBlock:
      title: NewBlock
      description: Whom to block.
      type: object
      properties:
        name:
          description: A player's name, in any case, or id.
          type: string
          maxLength: 200
          minLength: 1
      required: [name]
      additionalProperties: false
    NewChallenge:
      title: NewChallenge
      description: One of the competition's `may_challenge`.
      type: object
      properties:
        player:
          description: An entrant's name, or their player id.
          type: string
          maxLength: 200
          minLength: 1
      required: [player]
      additionalProperties: false
    NewChannel:
      title: NewChannel
      description: The address of a Discord or Slack webhook. Only another service
        that imitates one needs `format`.
      type: object
      properties:
        url:
          description: A public http or https address.
          type: string
          maxLength: 2000
          minLength: 1
        format:
          oneOf: [{enum: [discord, slack], type: string}, {type: 'null'}]
      required: [url]
      additionalProperties: false
    NewClock:
      title: NewClock
      description: Seconds. A bank begins at `start`, and gains `increment`, up to
        `cap`, whenever play comes to its seat.
      type: object
      properties:
        start:
          type: integer
          minimum: 2
          maximum: 7776000
          description: 'Default: `259200`.'
        increment:
          type: integer
          minimum: 2
          maximum: 7776000
          description: 'Default: `86400`.'
        cap:
          description: By default 7 days, or `start` if that is more.
          oneOf:
          - {type: integer, minimum: 2, maximum: 7776000}
          - {type: 'null'}
      required: []
      additionalProperties: false
    NewCompetition:
      title: NewCompetition
      description: '`name` and `format` are needed. The map says how many sit at a
        table.'
      type: object
      properties:
        meetings:
          description: 'League: how often everyone meets. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 2
        at_once:
          description: 'League: the most games that one entrant is in. Default: `4`.'
          type: integer
          minimum: 1
          maximum: 31
        division_size:
          description: 'League: a larger field is split. Default: `16`.'
          type: integer
          minimum: 4
          maximum: 32
        promoted:
          description: 'League: how many go up from a division, and how many down.
            Default: `2`.'
          type: integer
          minimum: 0
          maximum: 8
        reach:
          description: 'Ladder: how many places up one may challenge. Default: `5`.'
          type: integer
          minimum: 1
          maximum: 2000
        challenges:
          description: 'Ladder: the most at once, each way. Default: `3`.'
          type: integer
          minimum: 1
          maximum: 10
        ends_at:
          description: Running games are then ranked as they stand, and no more begin.
          oneOf: [{type: string, format: date-time}, {type: 'null'}]
        name: {type: string, maxLength: 80, minLength: 1}
        format: {enum: [knockout, ladder, league], type: string}
        map:
          description: 'A published map''s id, `random`, or your own rows of tiles
            such as `7* 8 7/7 8 7*`. Default: `"alpha-sector"`.'
          type: string
          maxLength: 400
          minLength: 1
        invite:
          type: array
          items:
            description: A player's name, or an email address.
            type: string
            maxLength: 320
            minLength: 1
          maxItems: 200
        play: {description: Enter it yourself., type: boolean}
        public:
          description: Anyone may watch it and its games, or enter it.
          type: boolean
        agreements:
          description: Players may pause, abandon, and give each other time.
          type: boolean
        clock: {$ref: '#/components/schemas/NewClock'}
        on_timeout:
          $ref: '#/components/schemas/OnTimeout'
          description: 'Default: `"autopilot"`.'
        rated: {type: boolean}
        quick:
          description: Keep the fleets as rolled, and assign the homes.
          type: boolean
        cubes:
          description: A player. By default the map's own number, or 5.
          oneOf: [{type: integer, minimum: 2, maximum: 9}, {type: 'null'}]
        players:
          description: At a table, for a random map. By default 2.
          oneOf: [{type: integer, minimum: 2, maximum: 4}, {type: 'null'}]
        map_seed:
          description: The same seed gives the same random map.
          oneOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
          - {type: 'null'}
      required: [name, format]
      additionalProperties: false
    NewCompetitionInvitations:
      title: NewCompetitionInvitations
      description: Those who are invited or entered already are passed over.
      type: object
      properties:
        players:
          type: array
          items:
            description: A player's name, or an email address.
            type: string
            maxLength: 320
            minLength: 1
          maxItems: 200
      required: [players]
      additionalProperties: false
    NewEarlyAnswers:
      title: NewEarlyAnswers
      description: What is left out is withdrawn.
      type: object
      properties:
        version:
          description: That in which you saw your fleet, latest or not.
          type: integer
          minimum: 0
        fleet:
          oneOf: [{enum: [keep, reroll], type: string}, {type: 'null'}]
        homes:
          description: Starting planets, first choice first.
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          maxItems: 4
        places:
          description: For as many homes as you like.
          type: array
          items: {$ref: '#/components/schemas/EarlyAnswersPlacing'}
          maxItems: 12
      required: [version]
      additionalProperties: false
    NewEntrant:
      title: NewEntrant
      description: Nothing is needed to accept an invitation or to join a public competition.
      type: object
      properties:
        join_code:
          description: From the organiser of a private competition.
          type: string
          maxLength: 40
      required: []
      additionalProperties: false
    NewGame:
      title: NewGame
      description: Only `map` is needed. You are red; invitations, then bots, take
        the next seats, and any others stay open.
      type: object
      properties:
        map:
          description: A published map's id, `random`, or your own rows of tiles such
            as `7* 8 7/7 8 7*`.
          type: string
          maxLength: 400
          minLength: 1
        invite:
          type: array
          items:
            description: A player's name, or an email address.
            type: string
            maxLength: 320
            minLength: 1
          maxItems: 4
        bots:
          type: array
          items: {$ref: '#/components/schemas/BotLevel'}
          maxItems: 3
        clock: {$ref: '#/components/schemas/NewClock'}
        on_timeout:
          $ref: '#/components/schemas/OnTimeout'
          description: 'Default: `"autopilot"`.'
        public:
          description: Anyone may watch it, or take an open seat.
          type: boolean
        rated: {type: boolean}
        quick:
          description: Keep the fleets as rolled, and assign the homes.
          type: boolean
        entropy:
          description: Any text. It is mixed into the dice, and everyone sees it.
          type: string
          maxLength: 200
        cubes:
          description: A player. By default the map's own number, or 5.
          oneOf: [{type: integer, minimum: 2, maximum: 9}, {type: 'null'}]
        players:
          description: For a random map. By default, those named here.
          oneOf: [{type: integer, minimum: 2, maximum: 4}, {type: 'null'}]
        map_seed:
          description: The same seed gives the same random map.
          oneOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 2147483648}
          - {type: 'null'}
        title: {type: string, maxLength: 80}
        play:
          description: 'False makes a game between others, which you can watch. Default:
            `true`.'
          type: boolean
        agreements:
          description: 'Players may pause, abandon, and give each other time. Default:
            `true`.'
          type: boolean
        message:
          description: Your personal line in the invitations. It can have no link.
          type: string
          maxLength: 300
      required: [map]
      additionalProperties: false
    NewGameSetup:
      title: NewGameSetup
      description: A game from its opening rolls.
      type: object
      properties:
        map:
          description: Rows of tiles, such as `7* 7 7/7 8 7/7 7 7*`.
          type: string
          maxLength: 400
        cubes: {type: integer, minimum: 2, maximum: 9}
      required: [map, cubes]
    NewGrantOfTime:
      title: NewGrantOfTime
      description: With no `game`, it is for each game that the player has running
        in the competition.
      type: object
      properties:
        player:
          description: An entrant's name, or their player id.
          type: string
          maxLength: 200
          minLength: 1
        seconds: {type: integer, minimum: 1, maximum: 2592000}
        game:
          oneOf:
          - description: The game's id.
            type: string
            maxLength: 40
            minLength: 1
          - {type: 'null'}
        reason:
          description: It goes in the public log.
          type: string
          maxLength: 200
      required: [player, seconds]
      additionalProperties: false
    NewInvitation:
      title: NewInvitation
      description: Either `player` or `bot`. `color` picks the seat; by default it
        is the first that can be offered.
      type: object
      properties:
        player:
          oneOf:
          - description: A player's name, or an email address.
            type: string
            maxLength: 320
            minLength: 1
          - {type: 'null'}
        bot: {oneOf: [{$ref: '#/components/schemas/BotLevel'}, {type: 'null'}]}
        color: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
      required: []
      additionalProperties: false
    NewMessage:
      title: NewMessage
      description: Plain text.
      type: object
      properties: {text: {type: string, maxLength: 2000, minLength: 1}}
      required: [text]
      additionalProperties: false
    NewPause:
      title: NewPause
      description: Leave `seconds` out to agree to the pause that has been proposed.
      type: object
      properties:
        seconds:
          oneOf:
          - description: In seconds.
            type: integer
            minimum: 1
            maximum: 2592000
          - {type: 'null'}
      required: []
      additionalProperties: false
    NewPlan:
      title: NewPlan
      description: A plan for whoever the position waits on, and the branch of it
        to `show`.
      type: object
      properties:
        position: {$ref: '#/components/schemas/WrittenPosition'}
        branches:
          type: array
          items: {$ref: '#/components/schemas/BranchOrders'}
          maxItems: 50
        show:
          description: The results that lead to the branch, each `won`, `lost` or
            like `A is 3`.
          type: array
          items: {type: string, maxLength: 10}
          maxItems: 10
      required: [position]
      additionalProperties: false
    NewPoolEntry:
      title: NewPoolEntry
      description: Nothing is needed.
      type: object
      properties:
        players:
          type: integer
          minimum: 2
          maximum: 4
          description: 'Default: `2`.'
        pace:
          description: 'Each turn adds 12 hours, 1 day or 3 days to a bank. Default:
            `"normal"`.'
          enum: [fast, normal, slow]
          type: string
      required: []
      additionalProperties: false
    NewPreview:
      title: NewPreview
      description: Either `orders` or `actions`. With no `version`, they are tried
        on the latest.
      type: object
      properties:
        version:
          oneOf:
          - description: The game's version that the orders were written against.
            type: integer
            minimum: 0
          - {type: 'null'}
        orders:
          oneOf:
          - description: Orders in the notation, split by new lines or `;`, or in
              any words that have exactly one meaning.
            type: string
            maxLength: 20000
          - {type: 'null'}
        actions:
          oneOf:
          - description: The same, typed.
            type: array
            items: {$ref: '#/components/schemas/Instruction'}
            maxItems: 200
          - {type: 'null'}
        legal:
          description: Also list the orders that could follow.
          type: boolean
      required: []
      additionalProperties: false
    NewReading:
      title: NewReading
      description: Words from whoever the position is waiting on.
      type: object
      properties:
        position: {$ref: '#/components/schemas/WrittenPosition'}
        text:
          description: As in a mailed reply, greetings and sign-offs included.
          type: string
          maxLength: 20000
        names: {$ref: '#/components/schemas/SeatNames'}
      required: [position, text]
      additionalProperties: false
    NewRefusal:
      title: NewRefusal
      description: Nothing is needed.
      type: object
      properties:
        reason:
          description: Plain text, for whoever invited you.
          type: string
          maxLength: 300
      required: []
      additionalProperties: false
    NewRematch:
      title: NewRematch
      description: Nothing is needed.
      type: object
      properties:
        entropy:
          description: Any text. It is mixed into the dice, and everyone sees it.
          type: string
          maxLength: 200
      required: []
      additionalProperties: false
    NewRemoval:
      title: NewRemoval
      description: An entrant's name, or an invitation's name or address.
      type: object
      properties:
        player:
          description: A player's name, or an email address.
          type: string
          maxLength: 320
          minLength: 1
        reason:
          description: It goes in the public log.
          type: string
          maxLength: 200
      required: [player]
      additionalProperties: false
    NewSeat:
      title: NewSeat
      description: Nothing is needed to accept an invitation or to join a public game.
      type: object
      properties:
        join_code:
          description: From a player of a private game that has an open seat.
          type: string
          maxLength: 40
        entropy:
          description: Any text. It is mixed into the dice, and everyone sees it.
          type: string
          maxLength: 200
      required: []
      additionalProperties: false
    NewSeed:
      title: NewSeed
      description: A seed that took over when a backup was restored, since the rolls
        to come may have been seen.
      type: object
      properties:
        first_roll:
          description: The number of its first roll, counting from 0.
          type: integer
          minimum: 0
        first_draw:
          description: The number of its first draw.
          type: integer
          minimum: 0
        seed_hash:
          description: The SHA-256 of the seed, published at the restore.
          type: string
        seed:
          description: Null until the game ends.
          oneOf: [{type: string}, {type: 'null'}]
      required: [first_roll, first_draw, seed_hash, seed]
    NewSettlement:
      title: NewSettlement
      description: '`ranking` has the winner first. Players who are left out share
        the last rank, so an empty one is a tie.'
      type: object
      properties:
        game:
          description: The game's id.
          type: string
          maxLength: 40
          minLength: 1
        ranking:
          type: array
          items:
            description: An entrant's name, or their player id.
            type: string
            maxLength: 200
            minLength: 1
          maxItems: 4
        reason:
          description: It goes in the public log.
          type: string
          maxLength: 200
      required: [game, ranking]
      additionalProperties: false
    NewSubmission:
      title: NewSubmission
      description: Either `orders` or `actions`.
      type: object
      properties:
        version:
          description: The game's version that the orders were written against.
          type: integer
          minimum: 0
        orders:
          oneOf:
          - description: Orders in the notation, split by new lines or `;`, or in
              any words that have exactly one meaning.
            type: string
            maxLength: 20000
          - {type: 'null'}
        actions:
          oneOf:
          - description: The same, typed.
            type: array
            items: {$ref: '#/components/schemas/Instruction'}
            maxItems: 200
          - {type: 'null'}
      required: [version]
      additionalProperties: false
    NewSubstitute:
      title: NewSubstitute
      description: '`substitute` is invited to take the place of `player`.'
      type: object
      properties:
        player:
          description: An entrant's name, or their player id.
          type: string
          maxLength: 200
          minLength: 1
        substitute:
          description: A player's name, or an email address.
          type: string
          maxLength: 320
          minLength: 1
      required: [player, substitute]
      additionalProperties: false
    NewTimeGift:
      title: NewTimeGift
      description: '`to` may be left out when only one other person is playing.'
      type: object
      properties:
        seconds:
          description: In seconds.
          type: integer
          minimum: 1
          maximum: 2592000
        to: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
      required: [seconds]
      additionalProperties: false
    NewToken:
      title: NewToken
      description: A token for a client, with no more scopes than it needs.
      type: object
      properties:
        label:
          description: What the token is for, to know it by later.
          type: string
          maxLength: 80
        scopes:
          description: '`read` sees your games and feed, `play` acts in games, `notify`
            keeps the token''s own webhooks, and `organise` runs competitions. `account`
            manages the account, and includes `notify` and `organise`.'
          type: array
          items: {$ref: '#/components/schemas/Scope'}
          maxItems: 5
          minItems: 1
        expires_at:
          oneOf:
          - description: When it stops working. By default, never.
            type: string
            format: date-time
          - {type: 'null'}
        game:
          oneOf:
          - description: The id of the only game that it may see or play.
            type: string
            maxLength: 40
          - {type: 'null'}
      required: [label, scopes]
      additionalProperties: false
    NewVacation:
      title: NewVacation
      description: It begins at once.
      type: object
      properties:
        seconds:
          description: In seconds.
          type: integer
          minimum: 1
          maximum: 2592000
      required: [seconds]
      additionalProperties: false
    NewVoiding:
      title: NewVoiding
      description: A game that is to count for nothing.
      type: object
      properties:
        game:
          description: The game's id.
          type: string
          maxLength: 40
          minLength: 1
        replay:
          description: Play it again. By default, only in a knock-out.
          oneOf: [{type: boolean}, {type: 'null'}]
        reason:
          description: It goes in the public log.
          type: string
          maxLength: 200
      required: [game]
      additionalProperties: false
    NewWebhook:
      title: NewWebhook
      description: |-
        Only `url` is needed. A Discord or Slack address gets that `format` by itself.

        For Web Push, `url` is the subscription's `endpoint`, and `keys` are its keys.
      type: object
      properties:
        url:
          description: A public http or https address.
          type: string
          maxLength: 2000
          minLength: 1
        format:
          oneOf: [{$ref: '#/components/schemas/WebhookFormat'}, {type: 'null'}]
        types:
          description: The events to send. Empty stands for all.
          type: array
          items: {$ref: '#/components/schemas/NewsType'}
          maxItems: 20
        keys: {oneOf: [{$ref: '#/components/schemas/PushKeys'}, {type: 'null'}]}
        quiets_mail:
          description: A turn that it has been told of is not mailed. Any other still
            is.
          type: boolean
      required: [url]
      additionalProperties: false
    News:
      type: object
      discriminator:
        propertyName: type
        mapping:
          invited: '#/components/schemas/InvitedNews'
          game_started: '#/components/schemas/GameStartedNews'
          game_updated: '#/components/schemas/GameUpdatedNews'
          game_restored: '#/components/schemas/GameRestoredNews'
          your_turn: '#/components/schemas/YourTurnNews'
          reminder: '#/components/schemas/ReminderNews'
          timed_out: '#/components/schemas/TimedOutNews'
          notice: '#/components/schemas/NoticeNews'
          said: '#/components/schemas/SaidNews'
          game_finished: '#/components/schemas/GameFinishedNews'
          game_cancelled: '#/components/schemas/GameCancelledNews'
          pool_expired: '#/components/schemas/PoolExpiredNews'
          competition_invited: '#/components/schemas/CompetitionInvitedNews'
          competition_notice: '#/components/schemas/CompetitionNoticeNews'
          competition_result: '#/components/schemas/CompetitionResultNews'
          competition_said: '#/components/schemas/CompetitionSaidNews'
          competition_declined: '#/components/schemas/CompetitionDeclinedNews'
      oneOf:
      - {$ref: '#/components/schemas/InvitedNews'}
      - {$ref: '#/components/schemas/GameStartedNews'}
      - {$ref: '#/components/schemas/GameUpdatedNews'}
      - {$ref: '#/components/schemas/GameRestoredNews'}
      - {$ref: '#/components/schemas/YourTurnNews'}
      - {$ref: '#/components/schemas/ReminderNews'}
      - {$ref: '#/components/schemas/TimedOutNews'}
      - {$ref: '#/components/schemas/NoticeNews'}
      - {$ref: '#/components/schemas/SaidNews'}
      - {$ref: '#/components/schemas/GameFinishedNews'}
      - {$ref: '#/components/schemas/GameCancelledNews'}
      - {$ref: '#/components/schemas/PoolExpiredNews'}
      - {$ref: '#/components/schemas/CompetitionInvitedNews'}
      - {$ref: '#/components/schemas/CompetitionNoticeNews'}
      - {$ref: '#/components/schemas/CompetitionResultNews'}
      - {$ref: '#/components/schemas/CompetitionSaidNews'}
      - {$ref: '#/components/schemas/CompetitionDeclinedNews'}
    NewsPlacing:
      title: NewsPlacing
      description: '`rank` is null for someone who had withdrawn, and for everyone
        in a void game.'
      type: object
      properties:
        name: {type: string}
        rank: {oneOf: [{type: integer}, {type: 'null'}]}
      required: [name, rank]
    NewsType:
      type: string
      enum: [invited, game_started, game_updated, game_restored, your_turn, reminder,
        timed_out, notice, said, game_finished, game_cancelled, pool_expired, competition_invited,
        competition_notice, competition_result, competition_said, competition_declined]
    NextPickChore:
      title: NextPickChore
      description: Ask for the next pick that is owed, or begin the next turn.
      type: object
      properties: {chore: {enum: [next_pick], type: string}}
      required: [chore]
    NomadicOrder:
      title: NomadicOrder
      description: 'Jump to an adjoining planet''s orbit: `nomadic A e4`.'
      type: object
      properties:
        type: {enum: [nomadic], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        to:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, ship, to]
    NoticeNews:
      title: NoticeNews
      description: |-
        News of a player besides their moves.

        `seconds` is the length of a pause, gift, vacation or hold, and `until` its end. `to` is who was given time, or
        whose proposal the player agrees with.
      type: object
      properties:
        type: {enum: [notice], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        what:
          anyOf:
          - {$ref: '#/components/schemas/NoticeNewsWhat'}
          - {type: string, description: One that was added later.}
        player: {$ref: '#/components/schemas/Color'}
        to: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        seconds: {oneOf: [{type: integer}, {type: 'null'}]}
        until: {oneOf: [{type: string}, {type: 'null'}]}
        reason:
          description: Why an invitation of yours was declined.
          type: string
      required: [type, game, what, player]
    NoticeNewsWhat:
      type: string
      enum: [abandon_lapsed, abandon_proposed, abandon_withdrawn, channel_added, channel_removed,
        declined, handed_over, invited_twice, left, pause_lapsed, pause_proposed,
        pause_withdrawn, paused, replaced, rerolled, resigned, resumed, substituted,
        time_extended, time_given, time_granted, unreachable, vacation_began, vacation_ended,
        withdrawn]
    Odds:
      title: Odds
      description: The attacker's chance of winning a combat, with both sides' cards
        used as well as they can be.
      type: object
      properties:
        combat: {$ref: '#/components/schemas/Combat'}
        win: {type: number, minimum: 0, maximum: 1}
        exact:
          description: The same chance as a fraction, such as `7/12`.
          type: string
        dangerous:
          description: The defender may use Dangerous in place of fighting.
          type: boolean
      required: [combat, win, exact, dangerous]
    OnTimeout: {type: string, enum: [autopilot, forfeit, claim]}
    OpenMarketChore:
      title: OpenMarketChore
      description: Draw the market and begin the first turn.
      type: object
      properties: {chore: {enum: [open_market], type: string}}
      required: [chore]
    Opponent:
      title: Opponent
      description: Someone who has a seat, or is invited by name.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        name: {type: string}
        is_bot: {type: boolean}
        rating:
          description: Null until a rated game of theirs has ended.
          oneOf: [{type: number}, {type: 'null'}]
      required: [color, name, is_bot, rating]
    Orbit:
      title: Orbit
      description: A planet that is or may become your home, and its empty squares.
      type: object
      properties:
        home:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        squares:
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [home, squares]
    Order:
      type: object
      discriminator:
        propertyName: type
        mapping:
          keep: '#/components/schemas/KeepOrder'
          reroll: '#/components/schemas/RerollOrder'
          home: '#/components/schemas/HomeOrder'
          place: '#/components/schemas/PlaceOrder'
          move: '#/components/schemas/MoveOrder'
          attack: '#/components/schemas/AttackOrder'
          reconfigure: '#/components/schemas/ReconfigureOrder'
          deploy: '#/components/schemas/DeployOrder'
          construct: '#/components/schemas/ConstructOrder'
          research: '#/components/schemas/ResearchOrder'
          end: '#/components/schemas/EndOrder'
          strike: '#/components/schemas/StrikeOrder'
          transport: '#/components/schemas/TransportOrder'
          warp: '#/components/schemas/WarpOrder'
          modify: '#/components/schemas/ModifyOrder'
          cerebral: '#/components/schemas/CerebralOrder'
          tyrannical: '#/components/schemas/TyrannicalOrder'
          flexible: '#/components/schemas/FlexibleOrder'
          resourceful: '#/components/schemas/ResourcefulOrder'
          nomadic: '#/components/schemas/NomadicOrder'
          use: '#/components/schemas/UseOrder'
          decline: '#/components/schemas/DeclineOrder'
          choose: '#/components/schemas/ChooseOrder'
          advance: '#/components/schemas/AdvanceOrder'
          retreat: '#/components/schemas/RetreatOrder'
          infamy: '#/components/schemas/InfamyOrder'
          take: '#/components/schemas/TakeOrder'
          refresh: '#/components/schemas/RefreshOrder'
          discard: '#/components/schemas/DiscardOrder'
          relocate: '#/components/schemas/RelocateOrder'
          reorganize: '#/components/schemas/ReorganizeOrder'
      oneOf:
      - {$ref: '#/components/schemas/KeepOrder'}
      - {$ref: '#/components/schemas/RerollOrder'}
      - {$ref: '#/components/schemas/HomeOrder'}
      - {$ref: '#/components/schemas/PlaceOrder'}
      - {$ref: '#/components/schemas/MoveOrder'}
      - {$ref: '#/components/schemas/AttackOrder'}
      - {$ref: '#/components/schemas/ReconfigureOrder'}
      - {$ref: '#/components/schemas/DeployOrder'}
      - {$ref: '#/components/schemas/ConstructOrder'}
      - {$ref: '#/components/schemas/ResearchOrder'}
      - {$ref: '#/components/schemas/EndOrder'}
      - {$ref: '#/components/schemas/StrikeOrder'}
      - {$ref: '#/components/schemas/TransportOrder'}
      - {$ref: '#/components/schemas/WarpOrder'}
      - {$ref: '#/components/schemas/ModifyOrder'}
      - {$ref: '#/components/schemas/CerebralOrder'}
      - {$ref: '#/components/schemas/TyrannicalOrder'}
      - {$ref: '#/components/schemas/FlexibleOrder'}
      - {$ref: '#/components/schemas/ResourcefulOrder'}
      - {$ref: '#/components/schemas/NomadicOrder'}
      - {$ref: '#/components/schemas/UseOrder'}
      - {$ref: '#/components/schemas/DeclineOrder'}
      - {$ref: '#/components/schemas/ChooseOrder'}
      - {$ref: '#/components/schemas/AdvanceOrder'}
      - {$ref: '#/components/schemas/RetreatOrder'}
      - {$ref: '#/components/schemas/InfamyOrder'}
      - {$ref: '#/components/schemas/TakeOrder'}
      - {$ref: '#/components/schemas/RefreshOrder'}
      - {$ref: '#/components/schemas/DiscardOrder'}
      - {$ref: '#/components/schemas/RelocateOrder'}
      - {$ref: '#/components/schemas/ReorganizeOrder'}
    OrdersUndoneEvent:
      title: OrdersUndoneEvent
      description: The player took back their last `count` orders.
      type: object
      properties:
        type: {enum: [orders_undone], type: string}
        player: {$ref: '#/components/schemas/Color'}
        count: {type: integer}
      required: [type, player, count]
    OtherwiseCondition:
      title: OtherwiseCondition
      description: 'None of the conditions just above held: `otherwise:`.'
      type: object
      properties: {type: {enum: [otherwise], type: string}}
      required: [type]
      additionalProperties: false
    Overview:
      title: Overview
      description: All that a board screen shows, at one version.
      type: object
      properties:
        game: {$ref: '#/components/schemas/Game'}
        geometry: {$ref: '#/components/schemas/Geometry'}
        legal: {$ref: '#/components/schemas/Legal'}
        story:
          description: What has happened lately, in English. The wording may change.
          type: array
          items: {type: string}
        events:
          description: Those of the story that happened on the board.
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
        unread:
          description: Others' messages after your `talk_read`. Null if you have no
            seat.
          oneOf: [{type: integer}, {type: 'null'}]
      required: [game, geometry, legal, story, events, unread]
    PastVacation:
      title: PastVacation
      description: A time for which your clocks stood still.
      type: object
      properties: {start: {type: string}, end: {type: string}}
      required: [start, end]
    PickEarnedEvent:
      title: PickEarnedEvent
      description: A player is owed a card.
      type: object
      properties:
        type: {enum: [pick_earned], type: string}
        player: {$ref: '#/components/schemas/Color'}
        cause:
          anyOf:
          - {$ref: '#/components/schemas/PickEarnedEventCause'}
          - {type: string, description: One that was added later.}
      required: [type, player, cause]
    PickEarnedEventCause: {type: string, enum: [breakthrough, cube]}
    Ping:
      title: Ping
      description: A test message that is about to be sent.
      type: object
      properties:
        event_id: {description: Look for it among the deliveries., type: string}
      required: [event_id]
    PlaceDecision:
      title: PlaceDecision
      description: 'Place any one of these ships: in the orbit of `home` during set-up,
        else as if deployed or in the scrapyard.'
      type: object
      properties:
        decision: {enum: [place], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ships:
          type: array
          items:
            description: A ship's letter.
            type: string
            maxLength: 1
            pattern: ^[A-E]$
          maxItems: 5
        home:
          oneOf:
          - description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          - {type: 'null'}
      required: [decision, player, ships, home]
    PlaceFleetChore:
      title: PlaceFleetChore
      description: Have a player place their ships at home.
      type: object
      properties:
        chore: {enum: [place_fleet], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [chore, player]
    PlaceOrder:
      title: PlaceOrder
      description: 'Place a waiting ship: `place A b1`. A null `at` is `place A scrapyard`.'
      type: object
      properties:
        type: {enum: [place], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        at:
          oneOf:
          - description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          - {type: 'null'}
      required: [type, ship, at]
    PlaceWaiting:
      title: PlaceWaiting
      description: 'Place any one of these ships: in the orbit of `home` during set-up,
        else as if deployed or in the scrapyard.'
      type: object
      properties:
        decision: {enum: [place], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ships:
          type: array
          items:
            description: A ship's letter.
            type: string
            maxLength: 1
            pattern: ^[A-E]$
          maxItems: 5
        home:
          oneOf:
          - description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          - {type: 'null'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, ships, home, deadline]
    Plan:
      title: Plan
      description: A plan, with every branch that its rolls open.
      type: object
      properties:
        script:
          description: The orders to submit. Null if conditions cannot express the
            plan.
          oneOf: [{type: string}, {type: 'null'}]
        branches:
          type: array
          items: {$ref: '#/components/schemas/PlannedBranch'}
        shown: {$ref: '#/components/schemas/ShownBranch'}
      required: [script, branches, shown]
    Planet:
      title: Planet
      description: A planet.
      type: object
      properties:
        square:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        number: {type: integer}
        slots: {description: How many cubes it has room for., type: integer}
        starting: {type: boolean}
        orbit:
          description: The four squares whose ships count towards a cube.
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [square, number, slots, starting, orbit]
    PlannedBranch:
      title: PlannedBranch
      description: One branch of a plan.
      type: object
      properties:
        when:
          description: The results that lead to the branch, each `won`, `lost` or
            like `A is 3`.
          type: array
          items: {type: string, maxLength: 10}
          maxItems: 10
        orders: {type: array, items: {type: string}}
        chance:
          description: Of its last result, where that is known.
          oneOf: [{type: number}, {type: 'null'}]
        ending:
          anyOf:
          - {$ref: '#/components/schemas/PlannedBranchEnding'}
          - {type: string, description: One that was added later.}
          description: '`luck` is a draw or a roll that no condition can name.'
      required: [when, orders, chance, ending]
    PlannedBranchEnding:
      type: string
      enum: [forks, game_over, luck, open, play_passed]
    PlayedTurn:
      title: PlayedTurn
      description: One turn. Turn 0 is the set-up.
      type: object
      properties:
        number: {type: integer}
        player:
          description: Null for the set-up.
          oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
        finished: {type: boolean}
        orders:
          description: Everyone's orders in the turn, undone ones and `undo` included.
          type: array
          items: {type: string}
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
        position:
          description: After the turn; in the latest one, as it stands.
          $ref: '#/components/schemas/Position'
        story:
          description: In English, with its incidents and without undone orders. The
            wording may change.
          type: array
          items: {type: string}
        began_at: {type: string}
        ended_at:
          description: Null until it is finished.
          oneOf: [{type: string}, {type: 'null'}]
        first_version: {description: The game's version as it began., type: integer}
        last_version:
          description: The game's version as it ended, or else now.
          type: integer
      required: [number, player, finished, orders, events, position, story, began_at,
        ended_at, first_version, last_version]
    PlayedTurnPage:
      title: PlayedTurnPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/PlayedTurn'}}
      required: [next, previous, results]
    Player:
      title: Player
      description: One seat's pieces. `cubes` names a planet once for each cube on
        it.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        cubes:
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          maxItems: 256
        cubes_left: {type: integer, minimum: 0, maximum: 9}
        research: {type: integer, minimum: 1, maximum: 6}
        dominance: {type: integer, minimum: 1, maximum: 6}
        cards:
          type: array
          items: {$ref: '#/components/schemas/CommandCard'}
          maxItems: 3
        ships:
          type: array
          items: {$ref: '#/components/schemas/Ship'}
          maxItems: 5
        picks:
          description: Picks owed in the next card phase.
          type: integer
          minimum: 0
          maximum: 20
        retired:
          description: The seat has resigned or forfeited, and cannot win.
          type: boolean
      required: [color, cubes, cubes_left, research, dominance, cards, ships]
    PlayerResult:
      title: PlayerResult
      description: How a player did in one finished game.
      type: object
      properties:
        game: {type: string}
        map: {description: The map's name., type: string}
        color: {$ref: '#/components/schemas/Color'}
        rank:
          description: Null if the game was abandoned or void.
          oneOf: [{type: integer}, {type: 'null'}]
        opponents: {type: array, items: {type: string}}
        ending:
          anyOf:
          - {$ref: '#/components/schemas/Ending'}
          - {type: string, description: One that was added later.}
        rating_change:
          description: Null unless it was rated for this player.
          oneOf: [{type: number}, {type: 'null'}]
        finished_at: {oneOf: [{type: string}, {type: 'null'}]}
        left: {description: They resigned or forfeited., type: boolean}
      required: [game, map, color, rank, opponents, ending, rating_change, finished_at,
        left]
    PlayerResultPage:
      title: PlayerResultPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results:
          type: array
          items: {$ref: '#/components/schemas/PlayerResult'}
      required: [next, previous, results]
    PlayerRetiredEvent:
      title: PlayerRetiredEvent
      description: A seat stopped playing. Its pieces stay.
      type: object
      properties:
        type: {enum: [player_retired], type: string}
        player: {$ref: '#/components/schemas/Color'}
        cause:
          anyOf:
          - {$ref: '#/components/schemas/PlayerRetiredEventCause'}
          - {type: string, description: One that was added later.}
      required: [type, player, cause]
    PlayerRetiredEventCause: {type: string, enum: [forfeited, resigned]}
    PlayerReturnedEvent:
      title: PlayerReturnedEvent
      description: A substitute took over a retired seat.
      type: object
      properties:
        type: {enum: [player_returned], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [type, player]
    Pool:
      title: Pool
      description: The pool, as you see it.
      type: object
      properties:
        entry:
          description: Null unless you are waiting.
          oneOf: [{$ref: '#/components/schemas/PoolEntry'}, {type: 'null'}]
        game:
          description: The id of the game, if this request started one for you.
          oneOf: [{type: string}, {type: 'null'}]
        queues:
          description: Those in which a possible opponent waits.
          type: array
          items: {$ref: '#/components/schemas/Queue'}
      required: [entry, game, queues]
    PoolEntry:
      title: PoolEntry
      description: Your wait for a game with anyone.
      type: object
      properties:
        players: {type: integer}
        pace:
          anyOf:
          - {$ref: '#/components/schemas/PoolEntryPace'}
          - {type: string, description: One that was added later.}
        clock: {$ref: '#/components/schemas/Clock'}
        on_hold:
          description: Why you are not matched for now, such as a vacation.
          oneOf: [{type: string}, {type: 'null'}]
        created_at: {type: string}
        expires_at: {type: string}
        why_unmatched:
          description: Why there is no game yet, if others wait for the same.
          oneOf: [{type: string}, {type: 'null'}]
      required: [players, pace, clock, on_hold, created_at, expires_at, why_unmatched]
    PoolEntryPace: {type: string, enum: [fast, normal, slow]}
    PoolExpiredNews:
      title: PoolExpiredNews
      description: Your wait for a game with anyone has ended with none.
      type: object
      properties:
        type: {enum: [pool_expired], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: Empty., type: string}
        players: {type: integer}
        pace:
          anyOf:
          - {$ref: '#/components/schemas/PoolExpiredNewsPace'}
          - {type: string, description: One that was added later.}
      required: [type, players, pace]
    PoolExpiredNewsPace: {type: string, enum: [fast, normal, slow]}
    Position:
      title: Position
      description: A game at one moment. It can be sent to the analysis endpoint as
        it is.
      type: object
      properties:
        map:
          description: Rows of tiles, such as `7* 7 7/7 8 7/7 7 7*`.
          type: string
          maxLength: 400
        turn: {$ref: '#/components/schemas/Color'}
        players:
          type: array
          items: {$ref: '#/components/schemas/Player'}
          maxItems: 4
          minItems: 2
        market:
          type: array
          items: {$ref: '#/components/schemas/CardId'}
          maxItems: 6
        discards:
          type: array
          items: {$ref: '#/components/schemas/CardId'}
          maxItems: 53
        actions:
          description: Actions left in this turn.
          type: integer
          minimum: 0
          maximum: 20
        moved:
          description: Ships that have moved or attacked in this turn.
          type: array
          items:
            description: A ship's letter.
            type: string
            maxLength: 1
            pattern: ^[A-E]$
          maxItems: 100
        used_ability:
          description: Ships that have used an ability in it.
          type: array
          items:
            description: A ship's letter.
            type: string
            maxLength: 1
            pattern: ^[A-E]$
          maxItems: 100
        used_cards:
          description: Once-a-turn cards that are spent.
          type: array
          items: {$ref: '#/components/schemas/CommandCard'}
          maxItems: 100
        attacked:
          description: There has been an attack or a strike in this turn.
          type: boolean
        dormant:
          description: Cards that do nothing until the next turn.
          type: array
          items: {$ref: '#/components/schemas/CommandCard'}
          maxItems: 100
        regular_turn:
          description: In a Momentum turn, who had the last regular one.
          oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
        asking:
          description: The open decision; null in the action phase.
          oneOf: [{$ref: '#/components/schemas/Decision'}, {type: 'null'}]
        agenda:
          description: What follows that decision.
          type: array
          items: {$ref: '#/components/schemas/Chore'}
          maxItems: 20
        winner: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
      required: [map, turn, players, market, discards, actions]
    Preview:
      title: Preview
      description: The result of some orders up to the first roll or draw. Nothing
        has been played.
      type: object
      properties:
        played:
          description: The orders that `position` follows from.
          type: array
          items: {type: string}
        not_played: {type: array, items: {type: string}}
        skipped:
          description: The conditional lines that did not hold.
          type: array
          items: {type: string}
        stopped:
          anyOf:
          - enum: [game_over, play_passed, refused, unplanned]
            type: string
          - {type: 'null'}
          - {type: string, description: One that was added later.}
          description: Why playing them would stop here. Null at a roll or draw.
        needs_chance:
          description: The legal order at which a die or a draw is needed.
          oneOf: [{type: string}, {type: 'null'}]
        odds:
          description: For the combat at which the preview stops.
          oneOf: [{$ref: '#/components/schemas/Odds'}, {type: 'null'}]
        error: {oneOf: [{$ref: '#/components/schemas/Fault'}, {type: 'null'}]}
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
        position: {$ref: '#/components/schemas/Position'}
        waiting: {oneOf: [{$ref: '#/components/schemas/Decision'}, {type: 'null'}]}
        story:
          description: '`events` in English. The wording may change.'
          type: array
          items: {type: string}
        legal:
          description: If asked for. It is empty at a roll or draw, and once play
            has passed.
          $ref: '#/components/schemas/Legal'
      required: [played, not_played, skipped, stopped, needs_chance, odds, error,
        events, position, waiting, story]
    Problem:
      title: Problem
      description: Why a request failed (RFC 9457). Branch on `code`, and show `detail`.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code:
          description: Stable. Each response of each operation lists its codes.
          type: string
        detail: {type: string}
        field:
          description: The field or parameter at fault, as `clock.start`.
          type: string
        version:
          description: 'With a 409: the game''s version now.'
          type: integer
        retry_after: {description: 'With a 429: the seconds to wait.', type: integer}
        error:
          description: When orders or an analysis are refused.
          $ref: '#/components/schemas/Fault'
        played:
          description: 'With `error`: always empty.'
          type: array
          items: {type: string}
        readings:
          description: 'With `error`: what the words may mean.'
          type: array
          items: {type: string}
        not_played: {type: array, items: {type: string}}
        position:
          description: Null for an analysis that cannot be used.
          type: 'null'
      required: [type, title, status, code, detail]
    Profile:
      title: Profile
      description: What anyone may know of a player.
      type: object
      properties:
        id:
          description: It never changes, and serves wherever a name does.
          type: string
        name: {type: string}
        is_bot: {type: boolean}
        rating:
          description: Null until a rated game has ended.
          oneOf: [{$ref: '#/components/schemas/Rating'}, {type: 'null'}]
        created_at: {type: string}
      required: [id, name, is_bot, rating, created_at]
    ProfilePage:
      title: ProfilePage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Profile'}}
      required: [next, previous, results]
    Proposal:
      title: Proposal
      description: An open proposal, and who made it.
      type: object
      properties:
        what:
          anyOf:
          - {$ref: '#/components/schemas/ProposalWhat'}
          - {type: string, description: One that was added later.}
        player: {$ref: '#/components/schemas/Color'}
        seconds:
          description: 'The pause that agreeing gives: the shortest asked for.'
          oneOf: [{type: integer}, {type: 'null'}]
      required: [what, player]
    ProposalWhat: {type: string, enum: [abandon, pause]}
    PublicRecord:
      title: PublicRecord
      description: A finished public game's record, and which game it was.
      type: object
      properties:
        new_game: {$ref: '#/components/schemas/NewGameSetup'}
        orders: {description: One a line., type: string}
        dice:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
        draws: {type: array, items: {$ref: '#/components/schemas/CardId'}}
        seat_changes: {type: array, items: {$ref: '#/components/schemas/SeatChange'}}
        players:
          type: array
          items: {$ref: '#/components/schemas/RecordedPlayer'}
        result: {oneOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
        latest_position: {$ref: '#/components/schemas/Position'}
        fingerprint:
          description: The SHA-256 of `orders`, for players to compare.
          type: string
        rules_version: {type: integer}
        seed_hash:
          description: The SHA-256 of the seed, published when the game was made.
          type: string
        seed:
          description: Null until the game ends.
          oneOf: [{type: string}, {type: 'null'}]
        new_seeds:
          description: Only if a backup was restored.
          type: array
          items: {$ref: '#/components/schemas/NewSeed'}
        id: {type: string}
        map:
          description: A published map's id, `random` or `custom`.
          type: string
        rated: {type: boolean}
        programs:
          description: The seats of bots, and of accounts that say they are programs.
          type: array
          items: {$ref: '#/components/schemas/Color'}
        started_at: {oneOf: [{type: string}, {type: 'null'}]}
        finished_at: {oneOf: [{type: string}, {type: 'null'}]}
      required: [new_game, orders, dice, draws, seat_changes, players, result, latest_position,
        fingerprint, rules_version, seed_hash, seed, id, map, rated, programs, started_at,
        finished_at]
    PushKeys:
      title: PushKeys
      description: The `keys` of a Web Push subscription, in base64url.
      type: object
      properties:
        p256dh: {type: string, maxLength: 100}
        auth: {type: string, maxLength: 30}
      required: [p256dh, auth]
      additionalProperties: false
    Questions:
      title: Questions
      description: What set-up has still to ask one player, with the question that
        it is asking now.
      type: object
      properties:
        fleet: {description: Whether to keep the fleet., type: boolean}
        homes:
          description: The free starting planets, until you have one.
          type: array
          items:
            description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        ships:
          description: Those that are not placed.
          type: array
          items:
            description: A ship's letter.
            type: string
            maxLength: 1
            pattern: ^[A-E]$
        orbits: {type: array, items: {$ref: '#/components/schemas/Orbit'}}
      required: []
    Queue:
      title: Queue
      description: Others who wait for one kind of game.
      type: object
      properties:
        players: {type: integer}
        pace:
          anyOf:
          - {$ref: '#/components/schemas/QueuePace'}
          - {type: string, description: One that was added later.}
        waiting: {type: integer}
      required: [players, pace, waiting]
    QueuePace: {type: string, enum: [fast, normal, slow]}
    RateLimit:
      title: RateLimit
      description: At most so many in so many seconds.
      type: object
      properties:
        what: {type: string}
        most: {type: integer}
        seconds: {type: integer}
      required: [what, most, seconds]
    Rating:
      title: Rating
      description: An OpenSkill rating. `rating` is `mu` less three times `sigma`.
      type: object
      properties:
        rating: {type: number}
        mu: {type: number}
        sigma: {type: number}
        games: {type: integer}
        provisional:
          description: Until its games add up to 5. Short and repeated ones count
            less.
          type: boolean
      required: [rating, mu, sigma, games, provisional]
    Reading:
      title: Reading
      description: What some words were taken to mean. Nothing has been played. The
        English may be reworded.
      type: object
      properties:
        exact:
          description: A mailed reply with these words would be played with no question.
          type: boolean
        readings:
          description: Up to three, in the notation, with the best first.
          type: array
          items: {type: string}
        in_words:
          description: '`readings` in English, in the same order.'
          type: array
          items: {type: string}
        question:
          description: All that the writer would be asked, with `doubts`.
          oneOf: [{type: string}, {type: 'null'}]
        doubts:
          description: What is missing, or was assumed, in English.
          type: array
          items: {type: string}
        unread:
          description: The words that were not understood.
          type: array
          items: {type: string}
        answers:
          description: To any questions about the rules or this position, in English.
          type: array
          items: {type: string}
        error:
          description: Why the rules would refuse the orders that the words give.
          oneOf: [{$ref: '#/components/schemas/Fault'}, {type: 'null'}]
      required: [exact, readings, in_words, question, doubts, unread, answers, error]
    ReceivedMail:
      title: ReceivedMail
      description: A mail that came from you, or to one of your reply addresses.
      type: object
      properties:
        id: {type: integer}
        game: {oneOf: [{type: string}, {type: 'null'}]}
        sender: {type: string}
        subject: {type: string}
        fate: {description: 'What became of it, in words.', type: string}
        received_at: {type: string}
        game_name:
          description: Its game's title, or else its map's name, and its id.
          oneOf: [{type: string}, {type: 'null'}]
      required: [id, game, sender, subject, fate, received_at, game_name]
    ReceivedMailPage:
      title: ReceivedMailPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results:
          type: array
          items: {$ref: '#/components/schemas/ReceivedMail'}
      required: [next, previous, results]
    Recipient:
      title: Recipient
      description: Whose event it is, for an address that serves several players.
      type: object
      properties: {id: {type: string}, name: {type: string}}
      required: [id, name]
    ReconfigureOrder:
      title: ReconfigureOrder
      description: 'Roll a ship to a new number: `reconfigure A`, or a scout''s `reconfigure
        A free`.'
      type: object
      properties:
        type: {enum: [reconfigure], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        free: {type: boolean}
      required: [type, ship]
    Record:
      title: Record
      description: The game so far, without undone orders. It is also an analysis
        request.
      type: object
      properties:
        new_game: {$ref: '#/components/schemas/NewGameSetup'}
        orders: {description: One a line., type: string}
        dice:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
        draws: {type: array, items: {$ref: '#/components/schemas/CardId'}}
        seat_changes: {type: array, items: {$ref: '#/components/schemas/SeatChange'}}
        players:
          type: array
          items: {$ref: '#/components/schemas/RecordedPlayer'}
        result: {oneOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
        latest_position: {$ref: '#/components/schemas/Position'}
        fingerprint:
          description: The SHA-256 of `orders`, for players to compare.
          type: string
        rules_version: {type: integer}
        seed_hash:
          description: The SHA-256 of the seed, published when the game was made.
          type: string
        seed:
          description: Null until the game ends.
          oneOf: [{type: string}, {type: 'null'}]
        new_seeds:
          description: Only if a backup was restored.
          type: array
          items: {$ref: '#/components/schemas/NewSeed'}
      required: [new_game, orders, dice, draws, seat_changes, players, result, latest_position,
        fingerprint, rules_version, seed_hash, seed]
    RecordedPlayer:
      title: RecordedPlayer
      description: A seat, and the entropy that it added to the dice.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        name: {type: string}
        entropy: {type: string}
        rank: {oneOf: [{type: integer}, {type: 'null'}]}
        replaced:
          description: The people and bots who held the seat before, in order.
          type: array
          items: {type: string}
      required: [color, name, entropy, rank]
    RefreshOrder:
      title: RefreshOrder
      description: 'Spend a pick on a whole new market: `refresh`.'
      type: object
      properties: {type: {enum: [refresh], type: string}}
      required: [type]
    RefusalCode:
      type: string
      enum: [unknown_word, malformed_order, malformed_condition, no_orders, too_many_orders,
        ambiguous_orders, nothing_fits, game_over, wrong_decision, no_such_ship, ship_not_on_map,
        ship_not_in_scrapyard, not_enough_actions, already_moved, ability_used, wrong_ship,
        off_map, square_taken, out_of_range, no_enemy, bad_approach, ambiguous_approach,
        bad_passenger, bad_drop, bad_number, cannot_deploy_there, no_such_planet,
        planet_full, already_has_cube, no_cube_there, wrong_sum, not_in_orbit, not_a_home,
        research_full, not_enough_research, not_enough_dominance, card_not_held, card_used,
        curious_forbids_attack, cannot_reroll, not_in_market, must_drop, cannot_drop,
        fleet_full, not_an_opponent, nothing_to_undo, no_combat, needs_die, needs_draw,
        not_in_deck, invalid_map, invalid_position, invalid_request]
    RelocateDecision:
      title: RelocateDecision
      description: Move another player's cube.
      type: object
      properties:
        decision: {enum: [relocate], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    RelocateOrder:
      title: RelocateOrder
      description: 'Move another player''s cube: `relocate blue e5 h8`.'
      type: object
      properties:
        type: {enum: [relocate], type: string}
        owner: {$ref: '#/components/schemas/Color'}
        origin:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        to:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, owner, origin, to]
    RelocateWaiting:
      title: RelocateWaiting
      description: Move another player's cube.
      type: object
      properties:
        decision: {enum: [relocate], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    ReminderNews:
      title: ReminderNews
      description: Your time is running out.
      type: object
      properties:
        type: {enum: [reminder], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        deadline: {type: string}
      required: [type, game, deadline]
    ReorganizeDecision:
      title: ReorganizeDecision
      description: Name the ships to lift and roll.
      type: object
      properties:
        decision: {enum: [reorganize], type: string}
        player: {$ref: '#/components/schemas/Color'}
      required: [decision, player]
    ReorganizeOrder:
      title: ReorganizeOrder
      description: 'Name the ships to lift and roll: `reorganize A C`, or `reorganize
        none`.'
      type: object
      properties:
        type: {enum: [reorganize], type: string}
        ships:
          type: array
          items:
            description: One of your ships, by its letter or its square.
            type: string
            pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
          maxItems: 5
      required: [type, ships]
    ReorganizeWaiting:
      title: ReorganizeWaiting
      description: Name the ships to lift and roll.
      type: object
      properties:
        decision: {enum: [reorganize], type: string}
        player: {$ref: '#/components/schemas/Color'}
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, deadline]
    RerollDecision:
      title: RerollDecision
      description: Re-roll a die of the `combat`, or with no combat roll the `ship`
        once more, to any number but `unlike`.
      type: object
      properties:
        decision: {enum: [reroll], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        combat: {oneOf: [{$ref: '#/components/schemas/Combat'}, {type: 'null'}]}
        unlike:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
      required: [decision, player, ship, combat, unlike]
    RerollOrder:
      title: RerollOrder
      description: 'Roll the whole fleet again and keep the result: `reroll`.'
      type: object
      properties: {type: {enum: [reroll], type: string}}
      required: [type]
    RerollWaiting:
      title: RerollWaiting
      description: Re-roll a die of the `combat`, or with no combat roll the `ship`
        once more, to any number but `unlike`.
      type: object
      properties:
        decision: {enum: [reroll], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        combat: {oneOf: [{$ref: '#/components/schemas/Combat'}, {type: 'null'}]}
        unlike:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
        deadline:
          description: Null while a bot or the autopilot is to move.
          oneOf: [{type: string}, {type: 'null'}]
      required: [decision, player, ship, combat, unlike, deadline]
    ResearchChangedEvent:
      title: ResearchChangedEvent
      description: Research went up or down.
      type: object
      properties:
        type: {enum: [research_changed], type: string}
        player: {$ref: '#/components/schemas/Color'}
        was: {type: integer, minimum: 1, maximum: 6}
        now: {type: integer, minimum: 1, maximum: 6}
        cause:
          anyOf:
          - {$ref: '#/components/schemas/ResearchChangedEventCause'}
          - {type: string, description: One that was added later.}
      required: [type, player, was, now, cause]
    ResearchChangedEventCause:
      type: string
      enum: [breakthrough, brilliant, cerebral, plundering, research, tyrannical,
        void]
    ResearchOrder:
      title: ResearchOrder
      description: 'Gain 1 research: `research`.'
      type: object
      properties: {type: {enum: [research], type: string}}
      required: [type]
    ResourcefulOrder:
      title: ResourcefulOrder
      description: 'Scrap a ship for an action: `resourceful A`.'
      type: object
      properties:
        type: {enum: [resourceful], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
      required: [type, ship]
    Result:
      title: Result
      description: |-
        How a game ended: by the last cube, with one seat or no person left playing, abandoned by consent, or void.

        In a competition it may also be settled or voided by the organiser, or cut short by the competition's end.
      type: object
      properties:
        winner: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        ending:
          anyOf:
          - {$ref: '#/components/schemas/Ending'}
          - {type: string, description: One that was added later.}
      required: [winner, ending]
    RetreatOrder:
      title: RetreatOrder
      description: 'Stay on the approach: `retreat`.'
      type: object
      properties: {type: {enum: [retreat], type: string}}
      required: [type]
    Review:
      title: Review
      description: A finished game's review.
      type: object
      properties:
        seats: {type: array, items: {$ref: '#/components/schemas/SeatReport'}}
        turns: {type: array, items: {$ref: '#/components/schemas/TurnReport'}}
        graph:
          description: The chances as SVG. Each turn has a strip with `data-turn`.
          type: string
        explanation:
          description: 'What luck and skill mean, for a player to read. Default: `"Luck
            is what the rolls and draws added to a player''s chance of winning, against
            average ones. Skill is the rest: their play against the others''. Both
            are a computer''s estimates, in points out of 100."`.'
          type: string
      required: [seats, turns, graph]
    RollShipChore:
      title: RollShipChore
      description: Roll a ship, to any number but `unlike`.
      type: object
      properties:
        chore: {enum: [roll_ship], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        unlike:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
      required: [chore, player, ship]
    Ruling:
      title: Ruling
      description: Something that the organiser can rule on a game.
      type: object
      properties:
        label: {type: string}
        effect: {description: 'What it would do, in sentences.', type: string}
        ranking:
          description: What to send to `settlements`. Null for `voidings`.
          oneOf: [{type: array, items: {type: string}}, {type: 'null'}]
        replay: {description: What to send to `voidings`., type: boolean}
      required: [label, effect, ranking, replay]
    SaidNews:
      title: SaidNews
      description: Table talk from a player whom you have not muted. Older events
        lack the optional fields.
      type: object
      properties:
        type: {enum: [said], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        player: {$ref: '#/components/schemas/Color'}
        text: {type: string}
        message:
          description: The message's `id`, as `talk_read` takes it.
          type: integer
        name: {description: Who said it., type: string}
      required: [type, game, player, text]
    Scene:
      title: Scene
      description: A position, and the events that led to it.
      type: object
      properties:
        position: {$ref: '#/components/schemas/WrittenPosition'}
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          maxItems: 1000
        names: {$ref: '#/components/schemas/SeatNames'}
      required: [position]
      additionalProperties: false
    Scope:
      type: string
      enum: [read, play, notify, organise, account]
    Seat:
      title: Seat
      description: One place at the table.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        name:
          description: Null while open, and `invited` for an invitation by address.
          oneOf: [{type: string}, {type: 'null'}]
        player_id:
          description: The stable id of the person who has taken it.
          oneOf: [{type: string}, {type: 'null'}]
        status:
          anyOf:
          - {$ref: '#/components/schemas/SeatStatus'}
          - {type: string, description: One that was added later.}
        bot:
          anyOf:
          - {$ref: '#/components/schemas/BotLevel'}
          - {type: 'null'}
          - {type: string, description: One that was added later.}
          description: The level, if the server's own bot plays the seat.
        is_bot:
          description: The server's bot, or an account that says it is a program.
          type: boolean
        coached:
          description: Its turn mails offer whole turns. Never in a rated game.
          type: boolean
        time_bank:
          description: Seconds. For the waiting seat, go by the deadline.
          oneOf: [{type: number}, {type: 'null'}]
        timeouts: {description: In a row. The third forfeits., type: integer}
        autopilot:
          description: A bot is playing for it, after a timeout.
          type: boolean
        unreachable:
          description: It is waited on, and its turn mail is not getting through.
          type: boolean
        vacation_until: {oneOf: [{type: string}, {type: 'null'}]}
        wants_pause:
          description: The seconds of pause that it has agreed to.
          oneOf: [{type: integer}, {type: 'null'}]
        wants_abandon: {type: boolean}
        offered:
          description: Someone has been invited to take it.
          type: boolean
        replaced:
          description: The person who played it before the substitute.
          oneOf: [{type: string}, {type: 'null'}]
        entropy: {type: string}
        rank: {oneOf: [{type: integer}, {type: 'null'}]}
        rating_change: {oneOf: [{type: number}, {type: 'null'}]}
        invitation:
          description: Only for the maker, until the start.
          $ref: '#/components/schemas/Invitation'
        declined:
          description: Only if the latest invitation was declined.
          type: boolean
      required: [color, name, player_id, status, bot, is_bot, coached, time_bank,
        timeouts, autopilot, unreachable, vacation_until, wants_pause, wants_abandon,
        offered, replaced, entropy, rank, rating_change]
    SeatChange:
      title: SeatChange
      description: A seat stopped playing, or was taken up again, after so many orders.
        A retired seat cannot win.
      type: object
      properties:
        after: {type: integer, minimum: 0}
        player: {$ref: '#/components/schemas/Color'}
        retired: {type: boolean}
      required: [after, player, retired]
    SeatChanges:
      title: SeatChanges
      description: What is left out stays as it is. Null follows the account.
      type: object
      properties:
        standing_orders:
          oneOf: [{$ref: '#/components/schemas/StandingChanges'}, {type: 'null'}]
        mail:
          oneOf: [{$ref: '#/components/schemas/MailChoice'}, {type: 'null'}]
        muted:
          type: array
          items: {$ref: '#/components/schemas/Color'}
          maxItems: 4
        note:
          description: For your eyes only. It is in your turn mails.
          type: string
          maxLength: 1000
        talk_read:
          description: The `id` of the latest message that you have read. It only
            rises.
          type: integer
          minimum: 0
      required: []
      additionalProperties: false
    SeatNames:
      title: SeatNames
      description: What to call each seat. One that is left out goes by its colour.
      type: object
      properties:
        red: {oneOf: [{type: string, maxLength: 80}, {type: 'null'}]}
        blue: {oneOf: [{type: string, maxLength: 80}, {type: 'null'}]}
        green: {oneOf: [{type: string, maxLength: 80}, {type: 'null'}]}
        yellow: {oneOf: [{type: string, maxLength: 80}, {type: 'null'}]}
      required: []
    SeatReport:
      title: SeatReport
      description: One seat's game, in chances of winning from 0 to 1. `initial`,
        `luck` and `skill` add up to `result`.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        initial: {description: The chance before the first roll., type: number}
        luck:
          description: What every roll and draw added, against the mean of its outcomes.
          type: number
        skill:
          description: 'The rest: the seat''s play against the others'', resigning
            included.'
          type: number
        result:
          description: 1 for the winner and else 0. With no winner, the chance at
            the end.
          type: number
        summary: {type: string}
        costly_turns:
          description: At most three, the costliest first.
          type: array
          items: {$ref: '#/components/schemas/CostlyTurnReport'}
      required: [color, initial, luck, skill, result, summary, costly_turns]
    SeatSettings:
      title: SeatSettings
      description: Your private choices for one game. Null follows your account.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        standing_orders:
          oneOf: [{$ref: '#/components/schemas/StandingOrders'}, {type: 'null'}]
        mail:
          anyOf:
          - {$ref: '#/components/schemas/MailChoice'}
          - {type: 'null'}
          - {type: string, description: One that was added later.}
        muted: {type: array, items: {$ref: '#/components/schemas/Color'}}
        note:
          description: For your eyes only. It is in your turn mails.
          type: string
          maxLength: 1000
        talk_read:
          description: The `id` of the latest message that you have read. It only
            rises.
          type: integer
          minimum: 0
      required: [color, standing_orders, mail, muted, note, talk_read]
    SeatStatus:
      type: string
      enum: [forfeited, invited, open, resigned, taken]
    SeatSummary:
      title: SeatSummary
      description: One place at the table.
      type: object
      properties:
        color: {$ref: '#/components/schemas/Color'}
        name: {oneOf: [{type: string}, {type: 'null'}]}
        status:
          anyOf:
          - {$ref: '#/components/schemas/SeatSummaryStatus'}
          - {type: string, description: One that was added later.}
        bot:
          anyOf:
          - {$ref: '#/components/schemas/BotLevel'}
          - {type: 'null'}
          - {type: string, description: One that was added later.}
        is_bot: {type: boolean}
        rank: {oneOf: [{type: integer}, {type: 'null'}]}
        cubes_left: {type: integer}
        vacation_until: {description: Only while its player is away., type: string}
      required: [color, name, status, bot, is_bot, rank, cubes_left]
    SeatSummaryStatus:
      type: string
      enum: [forfeited, invited, open, resigned, taken]
    SentMail:
      title: SentMail
      description: A mail that the server sent you, or meant to.
      type: object
      properties:
        id: {type: integer}
        kind:
          description: A type of news, or `sign_in`, `answer`, `digest` and the like.
          type: string
        game: {oneOf: [{type: string}, {type: 'null'}]}
        to:
          description: Null, like `subject`, until it has been written.
          oneOf: [{type: string}, {type: 'null'}]
        subject: {oneOf: [{type: string}, {type: 'null'}]}
        status:
          anyOf:
          - {$ref: '#/components/schemas/SentMailStatus'}
          - {type: string, description: One that was added later.}
          description: '`dropped` mail was unwanted, or no longer true.'
        fate: {description: 'What became of it, in words.', type: string}
        created_at: {type: string}
        sent_at: {oneOf: [{type: string}, {type: 'null'}]}
        game_name:
          description: Its game's title, or else its map's name, and its id.
          oneOf: [{type: string}, {type: 'null'}]
        at:
          description: When it was sent, or else when it is or was due.
          type: string
      required: [id, kind, game, to, subject, status, fate, created_at, sent_at, game_name,
        at]
    SentMailPage:
      title: SentMailPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/SentMail'}}
      required: [next, previous, results]
    SentMailStatus: {type: string, enum: [dropped, failed, pending, sent]}
    Server:
      title: Server
      description: What this server is.
      type: object
      properties:
        name: {type: string}
        version: {description: 'Of the program, not of the API.', type: string}
        links: {$ref: '#/components/schemas/ServerLinks'}
        push_key:
          description: Its VAPID key, which a Web Push subscription takes, in base64url.
          type: string
      required: [name, version, links, push_key]
    ServerLinks:
      title: ServerLinks
      description: Where to go from here.
      type: object
      properties:
        web: {type: string}
        docs: {type: string}
        openapi: {type: string}
        oauth: {type: string}
        rules: {type: string}
        notation: {type: string}
        limits: {type: string}
        me: {type: string}
        games: {type: string}
        events: {type: string}
      required: [web, docs, openapi, oauth, rules, notation, limits, me, games, events]
    SessionRequest:
      title: SessionRequest
      description: Either `email` and `code`, or `link`. `name` is needed only for
        a new account.
      type: object
      properties:
        email:
          oneOf: [{type: string, maxLength: 320, minLength: 3}, {type: 'null'}]
        code:
          oneOf:
          - description: The digits from the mail.
            type: string
            maxLength: 40
            minLength: 1
          - {type: 'null'}
        link:
          oneOf:
          - description: What follows the `#` in the mailed link.
            type: string
            maxLength: 400
          - {type: 'null'}
        name:
          oneOf:
          - description: What other players see. It has no `@`.
            type: string
            maxLength: 40
            minLength: 1
          - {type: 'null'}
      required: []
      additionalProperties: false
    Ship:
      title: Ship
      description: A die. `at` is null while it is off the map.
      type: object
      properties:
        id:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        number: {type: integer, minimum: 1, maximum: 6}
        at:
          oneOf:
          - description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          - {type: 'null'}
      required: [id, number, at]
    ShipIsCondition:
      title: ShipIsCondition
      description: 'Your ship now shows one of these numbers: `if A is 3 or 5:`.'
      type: object
      properties:
        type: {enum: [ship_is], type: string}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        numbers:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
          maxItems: 6
          minItems: 1
      required: [type, ship, numbers]
      additionalProperties: false
    ShipKind:
      title: ShipKind
      description: What a ship is while it shows a number.
      type: object
      properties:
        number: {type: integer}
        name: {type: string}
        ability: {type: string}
      required: [number, name, ability]
    ShipKindPage:
      title: ShipKindPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/ShipKind'}}
      required: [next, previous, results]
    ShipMovedEvent:
      title: ShipMovedEvent
      description: A ship went from one square to another.
      type: object
      properties:
        type: {enum: [ship_moved], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        origin:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        to:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        by:
          anyOf:
          - {$ref: '#/components/schemas/ShipMovedEventBy'}
          - {type: string, description: One that was added later.}
      required: [type, player, ship, origin, to, by]
    ShipMovedEventBy:
      type: string
      enum: [advance, approach, carried, move, nomadic, transport, warp]
    ShipPlacedEvent:
      title: ShipPlacedEvent
      description: A ship came onto the map, or with a null `at` was placed in the
        scrapyard.
      type: object
      properties:
        type: {enum: [ship_placed], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        number: {type: integer, minimum: 1, maximum: 6}
        at:
          oneOf:
          - description: 'A square: `a1` is top left.'
            type: string
            pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
          - {type: 'null'}
        by:
          anyOf:
          - {$ref: '#/components/schemas/ShipPlacedEventBy'}
          - {type: string, description: One that was added later.}
      required: [type, player, ship, number, at, by]
    ShipPlacedEventBy: {type: string, enum: [deploy, place]}
    ShipRemovedEvent:
      title: ShipRemovedEvent
      description: A ship left the map.
      type: object
      properties:
        type: {enum: [ship_removed], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        at:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        cause:
          anyOf:
          - {$ref: '#/components/schemas/ShipRemovedEventCause'}
          - {type: string, description: One that was added later.}
      required: [type, player, ship, at, cause]
    ShipRemovedEventCause:
      type: string
      enum: [dangerous, destroyed, reorganization, resourceful]
    ShipRolledEvent:
      title: ShipRolledEvent
      description: A ship was rolled. The last of `rolls` is its `number`; `was` is
        null for a new ship.
      type: object
      properties:
        type: {enum: [ship_rolled], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        was:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
        rolls:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
        number: {type: integer, minimum: 1, maximum: 6}
      required: [type, player, ship, was, rolls, number]
    ShipTurnedEvent:
      title: ShipTurnedEvent
      description: A ship was given a number without a roll.
      type: object
      properties:
        type: {enum: [ship_turned], type: string}
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
        was:
          oneOf: [{type: integer, minimum: 1, maximum: 6}, {type: 'null'}]
        number: {type: integer, minimum: 1, maximum: 6}
        by:
          anyOf:
          - {$ref: '#/components/schemas/ShipTurnedEventBy'}
          - {type: string, description: One that was added later.}
      required: [type, player, ship, was, number, by]
    ShipTurnedEventBy: {type: string, enum: [clever, flexible, modify]}
    ShownBranch:
      title: ShownBranch
      description: Where one branch leads, and what can be added to it. Any dice in
        it are samples.
      type: object
      properties:
        when:
          description: The results that lead to the branch, each `won`, `lost` or
            like `A is 3`.
          type: array
          items: {type: string, maxLength: 10}
          maxItems: 10
        position: {$ref: '#/components/schemas/Position'}
        waiting: {oneOf: [{$ref: '#/components/schemas/Decision'}, {type: 'null'}]}
        question: {oneOf: [{type: string}, {type: 'null'}]}
        orders: {type: array, items: {type: string}}
        actions: {type: array, items: {$ref: '#/components/schemas/Order'}}
        attacks: {type: array, items: {$ref: '#/components/schemas/AttackOdds'}}
        unknown_ships: {type: array, items: {$ref: '#/components/schemas/UnknownShip'}}
        may_interrupt:
          description: Opponents who may be asked something on the way here.
          type: array
          items: {$ref: '#/components/schemas/Color'}
        svg: {type: string}
      required: [when, position, waiting, question, orders, actions, attacks, unknown_ships,
        may_interrupt, svg]
    SignInRequest:
      title: SignInRequest
      description: Where to mail a code.
      type: object
      properties:
        email: {type: string, maxLength: 320, minLength: 3}
        next:
          description: The path of the page that the mailed link leads on to. That
            of a game with an open seat, with its `join_code`, counts as an invitation
            to sign up.
          type: string
          maxLength: 2000
      required: [email]
      additionalProperties: false
    SignInStarted:
      title: SignInStarted
      description: The same for every address, so that it shows nobody who has an
        account.
      type: object
      properties:
        expires_in: {description: How many seconds the code lasts., type: integer}
      required: [expires_in]
    SleepingHours:
      title: SleepingHours
      description: In your own time zone, and 12 hours at most. A deadline that would
        fall in them moves to their end.
      type: object
      properties:
        start:
          description: Such as `23:30`.
          type: string
          maxLength: 5
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9]$
        end:
          description: Such as `23:30`.
          type: string
          maxLength: 5
          pattern: ^([01][0-9]|2[0-3]):[0-5][0-9]$
      required: [start, end]
    Standing:
      title: Standing
      description: One row of the table.
      type: object
      properties:
        entrant:
          description: The place's id, which a substitute takes over.
          type: integer
        name: {type: string}
        player_id:
          description: A deleted account has a new one, which only the organiser sees.
          oneOf: [{type: string}, {type: 'null'}]
        status:
          anyOf:
          - {$ref: '#/components/schemas/StandingStatus'}
          - {type: string, description: One that was added later.}
        division: {type: integer}
        place: {description: Within the division., type: integer}
        seed: {oneOf: [{type: integer}, {type: 'null'}]}
        played: {description: 'Results, walkovers included.', type: integer}
        won: {type: integer}
        points: {type: number}
        playing: {description: Running games., type: integer}
        tie_breaks:
          description: A league's, in the order of `rules`.
          type: array
          items: {type: number}
        moves:
          anyOf:
          - {enum: [down, up], type: string}
          - {type: 'null'}
          - {type: string, description: One that was added later.}
          description: Where this place leads next season.
        round:
          description: The furthest round of a knock-out that was reached.
          oneOf: [{type: string}, {type: 'null'}]
        beaten: {description: Out of the knock-out., type: boolean}
        ahead_on:
          anyOf:
          - enum: [head_to_head, seed, sonneborn_berger, wins]
            type: string
          - {type: 'null'}
          - {type: string, description: One that was added later.}
          description: The tie-break that puts it above the next row.
        tie_break:
          description: The same, in words.
          oneOf: [{type: string}, {type: 'null'}]
        took_over_from:
          description: For a substitute, whose results they have.
          oneOf: [{type: string}, {type: 'null'}]
        vacation_until:
          description: Null unless you may watch. It holds up a league.
          oneOf: [{type: string}, {type: 'null'}]
      required: [entrant, name, player_id, status, division, place, seed, played,
        won, points, playing, tie_breaks, moves, round, beaten, ahead_on, tie_break,
        took_over_from, vacation_until]
    StandingChanges:
      title: StandingChanges
      description: Standing orders. What is left out stays as it is.
      type: object
      properties:
        rerolls:
          description: '`when_losing` re-rolls a losing combat with the best card,
            and declines when winning.'
          enum: [ask, when_losing]
          type: string
        dangerous:
          description: A number uses Dangerous when the chance of losing the ship
            is above that percentage.
          oneOf:
          - {enum: [always, ask, never], type: string}
          - {type: integer, minimum: 0, maximum: 100}
        clever:
          description: The number that Clever gives a ship in another player's turn.
          oneOf:
          - {enum: [ask], type: string}
          - {type: integer, minimum: 1, maximum: 6}
        sabotage:
          description: Cards to discard, first choice first. Holding none of them,
            you give up your oldest card.
          oneOf:
          - {enum: [ask], type: string}
          - type: array
            items: {$ref: '#/components/schemas/CommandCard'}
            maxItems: 31
      required: []
      additionalProperties: false
    StandingOrders:
      title: StandingOrders
      description: How decisions are answered for you. Nobody else can see these.
      type: object
      properties:
        rerolls:
          anyOf:
          - {$ref: '#/components/schemas/StandingOrdersRerolls'}
          - {type: string, description: One that was added later.}
          description: '`when_losing` re-rolls a losing combat with the best card,
            and declines when winning. Default: `"when_losing"`.'
        dangerous:
          anyOf:
          - {enum: [always, ask, never], type: string}
          - {type: integer, minimum: 0, maximum: 100}
          - {type: string, description: One that was added later.}
          description: 'A number uses Dangerous when the chance of losing the ship
            is above that percentage. Default: `"ask"`.'
        clever:
          description: 'The number that Clever gives a ship in another player''s turn.
            Default: `"ask"`.'
          oneOf:
          - {enum: [ask], type: string}
          - {type: integer, minimum: 1, maximum: 6}
        sabotage:
          description: 'Cards to discard, first choice first. Holding none of them,
            you give up your oldest card. Default: `"ask"`.'
          oneOf:
          - {enum: [ask], type: string}
          - type: array
            items: {$ref: '#/components/schemas/CommandCard'}
            maxItems: 31
      required: []
    StandingOrdersRerolls: {type: string, enum: [ask, when_losing]}
    StandingStatus:
      type: string
      enum: [entered, forfeited, invited, left, refused, removed, replaced]
    Step:
      title: Step
      description: One line of a game's log.
      type: object
      properties:
        player:
          description: Null for the opening rolls.
          oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
        order:
          description: Canonical. Null when no order caused the step.
          oneOf: [{type: string}, {type: 'null'}]
        automatic:
          description: The server answered for the player.
          type: boolean
        events:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
        dice:
          type: array
          items: {type: integer, minimum: 1, maximum: 6}
        draws: {type: array, items: {$ref: '#/components/schemas/CardId'}}
      required: [player, order, automatic, events, dice, draws]
    StrikeOrder:
      title: StrikeOrder
      description: 'A battlestation''s free attack: `strike A d4`.'
      type: object
      properties:
        type: {enum: [strike], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        target:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
      required: [type, ship, target]
    Submission:
      title: Submission
      description: One change of the position, with the automatic answers that followed
        it.
      type: object
      properties:
        version: {description: The version that it made., type: integer}
        player: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
        source:
          anyOf:
          - {$ref: '#/components/schemas/SubmissionSource'}
          - {type: string, description: One that was added later.}
        steps: {type: array, items: {$ref: '#/components/schemas/Step'}}
        story:
          description: The steps in English. The wording may change.
          type: array
          items: {type: string}
        created_at: {type: string}
        names:
          description: 'Who played each seat then: a former player, or the autopilot.'
          $ref: '#/components/schemas/SeatNames'
        turn:
          description: The number of the turn that it was made in; 0 is the set-up.
          type: integer
        app:
          description: 'What sent it, unless that was the page, a mail or the server:
            an app''s name, or `a personal token`. A personal token''s owner sees
            its label in place of that.'
          oneOf: [{type: string}, {type: 'null'}]
      required: [version, player, source, steps, story, created_at, names, turn, app]
    SubmissionPage:
      title: SubmissionPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Submission'}}
      required: [next, previous, results]
    SubmissionResult:
      title: SubmissionResult
      description: What came of a submission.
      type: object
      properties:
        played:
          description: Your orders that stand, canonical.
          type: array
          items: {type: string}
        not_played:
          description: Those that were refused, taken back or left over.
          type: array
          items: {type: string}
        skipped:
          description: The conditional lines that did not hold.
          type: array
          items: {type: string}
        stopped:
          anyOf:
          - enum: [game_over, play_passed, refused, unplanned]
            type: string
          - {type: 'null'}
          - {type: string, description: One that was added later.}
          description: Why your orders were not followed to their end.
        error:
          description: The order that was refused, after some that stand.
          oneOf: [{$ref: '#/components/schemas/Fault'}, {type: 'null'}]
        events:
          description: All that happened, automatic answers included.
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Event'}
            - {$ref: '#/components/schemas/UnknownEvent'}
        game: {$ref: '#/components/schemas/Game'}
        story:
          description: '`events` in English. The wording may change.'
          type: array
          items: {type: string}
        version:
          description: The version that it made, by which the log has it.
          type: integer
        turn:
          description: The number of the turn that it was made in; 0 is the set-up.
          type: integer
      required: [played, not_played, skipped, stopped, error, events, game, story,
        version, turn]
    SubmissionSource:
      type: string
      enum: [api, autopilot, bot, mail, server]
    TakeOrder:
      title: TakeOrder
      description: 'Take a market card: `take agile`, or with three cards held `take
        agile drop cruel`.'
      type: object
      properties:
        type: {enum: [take], type: string}
        card: {$ref: '#/components/schemas/CardId'}
        drop:
          oneOf: [{$ref: '#/components/schemas/CommandCard'}, {type: 'null'}]
      required: [type, card]
    TieRolledEvent:
      title: TieRolledEvent
      description: A die was rolled to break a tie for first player.
      type: object
      properties:
        type: {enum: [tie_rolled], type: string}
        player: {$ref: '#/components/schemas/Color'}
        roll: {type: integer, minimum: 1, maximum: 6}
      required: [type, player, roll]
    TimedOutNews:
      title: TimedOutNews
      description: 'A seat ran out of time: the autopilot plays for it, it forfeits,
        or its forfeit can be claimed.'
      type: object
      properties:
        type: {enum: [timed_out], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        player: {$ref: '#/components/schemas/Color'}
        consequence:
          anyOf:
          - {$ref: '#/components/schemas/TimedOutNewsConsequence'}
          - {type: string, description: One that was added later.}
        in_a_row: {type: integer}
        excused:
          description: The player had written in time, so it does not count against
            them.
          type: boolean
      required: [type, game, player, consequence, in_a_row]
    TimedOutNewsConsequence: {type: string, enum: [autopilot, claimable, forfeit]}
    Token:
      title: Token
      description: An API token, without its secret.
      type: object
      properties:
        id: {type: integer}
        label: {type: string}
        scopes:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/Scope'}
            - {type: string, description: One that was added later.}
        created_at: {type: string}
        last_used_at:
          description: To within five minutes.
          oneOf: [{type: string}, {type: 'null'}]
        made_by:
          description: Null if no token that still exists made it.
          oneOf: [{$ref: '#/components/schemas/Maker'}, {type: 'null'}]
        app: {oneOf: [{$ref: '#/components/schemas/App'}, {type: 'null'}]}
        expires_at:
          description: When it stops working. An app renews its own.
          oneOf: [{type: string}, {type: 'null'}]
        game:
          description: The id of the game that it is limited to.
          oneOf: [{type: string}, {type: 'null'}]
      required: [id, label, scopes, created_at, last_used_at, made_by, app, expires_at,
        game]
    TokenPage:
      title: TokenPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Token'}}
      required: [next, previous, results]
    TokenRequest:
      title: TokenRequest
      description: A mailed code. `name` is needed only for a new account.
      type: object
      properties:
        email: {type: string, maxLength: 320, minLength: 3}
        code:
          description: The digits from the mail.
          type: string
          maxLength: 40
          minLength: 1
        name:
          oneOf:
          - description: What other players see. It has no `@`.
            type: string
            maxLength: 40
            minLength: 1
          - {type: 'null'}
        label:
          description: What the token is for, to know it by later.
          type: string
          maxLength: 80
        scopes:
          description: '`read` sees your games and feed, `play` acts in games, `notify`
            keeps the token''s own webhooks, and `organise` runs competitions. `account`
            manages the account, and includes `notify` and `organise`. Default: `["read","play","account"]`.'
          type: array
          items: {$ref: '#/components/schemas/Scope'}
          maxItems: 5
          minItems: 1
      required: [email, code]
      additionalProperties: false
    TransportOrder:
      title: TransportOrder
      description: 'A flagship''s move with a passenger: `transport A B to c3 drop
        c4`.'
      type: object
      properties:
        type: {enum: [transport], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        passenger:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        to:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        drop:
          description: 'A square: `a1` is top left.'
          type: string
          pattern: ^[a-x](?:[1-9]|1[0-9]|2[0-4])$
        using:
          oneOf: [{enum: [curious, tactical], type: string}, {type: 'null'}]
      required: [type, ship, passenger, to, drop]
    Trial:
      title: Trial
      description: Orders to try from a position.
      type: object
      properties:
        position: {$ref: '#/components/schemas/WrittenPosition'}
        orders:
          description: Orders in the notation, split by new lines or `;`, or in any
            words that have exactly one meaning.
          type: string
          maxLength: 20000
        actions:
          description: The same, typed.
          type: array
          items: {$ref: '#/components/schemas/Instruction'}
          maxItems: 200
        names: {$ref: '#/components/schemas/SeatNames'}
      required: [position]
      additionalProperties: false
    TurnBeganEvent:
      title: TurnBeganEvent
      description: A turn began, with this many actions before any card adds more.
      type: object
      properties:
        type: {enum: [turn_began], type: string}
        player: {$ref: '#/components/schemas/Color'}
        actions: {type: integer}
        momentum: {type: boolean}
      required: [type, player, actions, momentum]
    TurnReport:
      title: TurnReport
      description: One turn. Turn 0 is the set-up.
      type: object
      properties:
        number: {type: integer}
        order:
          description: How many of the record's orders came before it.
          type: integer
        chances:
          description: Each seat's chance of winning as it began.
          type: array
          items: {type: number}
        luck:
          description: Each seat's luck in it.
          type: array
          items: {type: number}
      required: [number, order, chances, luck]
    TyrannicalOrder:
      title: TyrannicalOrder
      description: 'Trade 1 research for 1 dominance: `tyrannical`.'
      type: object
      properties: {type: {enum: [tyrannical], type: string}}
      required: [type]
    UndoOrder:
      title: UndoOrder
      description: 'Take your orders back to the last roll, draw or decision of another
        player: `undo`.'
      type: object
      properties:
        type: {enum: [undo], type: string}
        last:
          description: 'Take back only the latest of them: `undo last`.'
          type: boolean
      required: [type]
      additionalProperties: false
    UnknownEvent:
      title: UnknownEvent
      description: A type that was added after your client was made. Pass over it.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [fleet_rolled, fleet_kept, tie_rolled, first_player_found, turn_began,
              action_gained, actions_ended, ship_placed, ship_moved, ship_rolled,
              ship_turned, ship_removed, combat_began, combat_rolled, combat_ended,
              declined, research_changed, dominance_changed, cube_placed, cube_relocated,
              pick_earned, card_taken, card_drawn, card_used, card_discarded, market_refreshed,
              deck_remade, orders_undone, player_retired, player_returned, game_won]
      required: [type]
    UnknownIncidentNews:
      title: UnknownIncidentNews
      description: A type that was added after your client was made. Pass over it.
      type: object
      properties:
        type:
          type: string
          not: {enum: [timed_out, notice, game_restored, game_finished]}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
      required: [type]
    UnknownNews:
      title: UnknownNews
      description: A type that was added after your client was made. Pass over it.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [invited, game_started, game_updated, game_restored, your_turn,
              reminder, timed_out, notice, said, game_finished, game_cancelled, pool_expired,
              competition_invited, competition_notice, competition_result, competition_said,
              competition_declined]
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
      required: [type]
    UnknownShip:
      title: UnknownShip
      description: A ship that is destroyed in the plan. Its new number is only a
        sample.
      type: object
      properties:
        player: {$ref: '#/components/schemas/Color'}
        ship:
          description: A ship's letter.
          type: string
          maxLength: 1
          pattern: ^[A-E]$
      required: [player, ship]
    UseOrder:
      title: UseOrder
      description: 'Use a card when asked: `use cruel`.'
      type: object
      properties:
        type: {enum: [use], type: string}
        card:
          enum: [cruel, dangerous, relentless, scrappy]
          type: string
      required: [type, card]
    Vacation:
      title: Vacation
      description: While you are away, your clocks stand still.
      type: object
      properties:
        until: {oneOf: [{type: string}, {type: 'null'}]}
        seconds_left: {description: Of this calendar year's budget., type: integer}
      required: [until, seconds_left]
    Waiting:
      type: object
      discriminator:
        propertyName: decision
        mapping:
          fleet: '#/components/schemas/FleetWaiting'
          home: '#/components/schemas/HomeWaiting'
          place: '#/components/schemas/PlaceWaiting'
          action: '#/components/schemas/ActionWaiting'
          dangerous: '#/components/schemas/DangerousWaiting'
          reroll: '#/components/schemas/RerollWaiting'
          choose: '#/components/schemas/ChooseWaiting'
          advance: '#/components/schemas/AdvanceWaiting'
          infamy: '#/components/schemas/InfamyWaiting'
          card: '#/components/schemas/CardWaiting'
          discard: '#/components/schemas/DiscardWaiting'
          relocate: '#/components/schemas/RelocateWaiting'
          reorganize: '#/components/schemas/ReorganizeWaiting'
      oneOf:
      - {$ref: '#/components/schemas/FleetWaiting'}
      - {$ref: '#/components/schemas/HomeWaiting'}
      - {$ref: '#/components/schemas/PlaceWaiting'}
      - {$ref: '#/components/schemas/ActionWaiting'}
      - {$ref: '#/components/schemas/DangerousWaiting'}
      - {$ref: '#/components/schemas/RerollWaiting'}
      - {$ref: '#/components/schemas/ChooseWaiting'}
      - {$ref: '#/components/schemas/AdvanceWaiting'}
      - {$ref: '#/components/schemas/InfamyWaiting'}
      - {$ref: '#/components/schemas/CardWaiting'}
      - {$ref: '#/components/schemas/DiscardWaiting'}
      - {$ref: '#/components/schemas/RelocateWaiting'}
      - {$ref: '#/components/schemas/ReorganizeWaiting'}
    WaitingSummary:
      title: WaitingSummary
      description: Who is asked what, and by when.
      type: object
      properties:
        player: {$ref: '#/components/schemas/Color'}
        decision: {type: string}
        deadline: {oneOf: [{type: string}, {type: 'null'}]}
      required: [player, decision, deadline]
    WarpOrder:
      title: WarpOrder
      description: 'A destroyer swaps squares with another ship: `warp A B`.'
      type: object
      properties:
        type: {enum: [warp], type: string}
        ship:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
        other:
          description: One of your ships, by its letter or its square.
          type: string
          pattern: ^(?:[A-E]|[a-x](?:[1-9]|1[0-9]|2[0-4]))$
      required: [type, ship, other]
    Webhook:
      title: Webhook
      description: An address that is sent your events.
      type: object
      properties:
        id: {type: integer}
        url: {type: string}
        format:
          anyOf:
          - {$ref: '#/components/schemas/WebhookFormat'}
          - {type: string, description: One that was added later.}
        types:
          description: The events that it wants. Empty stands for all.
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/NewsType'}
            - {type: string, description: One that was added later.}
        enabled:
          description: The server switches it off after three days of failure, or
            when it is gone.
          type: boolean
        failures: {description: In a row., type: integer}
        failing_since: {oneOf: [{type: string}, {type: 'null'}]}
        next_try_at:
          description: Null unless it is waiting after a failure.
          oneOf: [{type: string}, {type: 'null'}]
        created_at: {type: string}
        made_by:
          description: Null if no token that still exists made it.
          oneOf: [{$ref: '#/components/schemas/Maker'}, {type: 'null'}]
        quiets_mail:
          description: A turn that it has been told of is not mailed. Any other still
            is.
          type: boolean
        game:
          description: The id of the game whose channel it is.
          oneOf: [{type: string}, {type: 'null'}]
        competition:
          description: The id of the competition whose channel it is.
          oneOf: [{type: string}, {type: 'null'}]
      required: [id, url, format, types, enabled, failures, failing_since, next_try_at,
        created_at, made_by, quiets_mail, game, competition]
    WebhookChanges:
      title: WebhookChanges
      description: What is left out or null stays as it is.
      type: object
      properties:
        url:
          oneOf:
          - description: A public http or https address.
            type: string
            maxLength: 2000
            minLength: 1
          - {type: 'null'}
        enabled: {oneOf: [{type: boolean}, {type: 'null'}]}
        types:
          oneOf:
          - description: The events to send. Empty stands for all.
            type: array
            items: {$ref: '#/components/schemas/NewsType'}
            maxItems: 20
          - {type: 'null'}
        quiets_mail:
          oneOf:
          - description: A turn that it has been told of is not mailed. Any other
              still is.
            type: boolean
          - {type: 'null'}
      required: []
      additionalProperties: false
    WebhookFormat: {type: string, enum: [standard, discord, slack, webpush]}
    WebhookMessage:
      title: WebhookMessage
      description: What a webhook in the standard format is sent.
      type: object
      properties:
        type: {description: 'The type of `data`, or `ping`.', type: string}
        timestamp: {type: string}
        data:
          anyOf:
          - {$ref: '#/components/schemas/News'}
          - {type: 'null'}
          - {$ref: '#/components/schemas/UnknownNews'}
          description: Null in a ping.
        recipient: {$ref: '#/components/schemas/Recipient'}
      required: [type, timestamp, data, recipient]
    WebhookPage:
      title: WebhookPage
      description: Some results, with links to the pages on either side.
      type: object
      properties:
        next: {oneOf: [{type: string}, {type: 'null'}]}
        previous: {oneOf: [{type: string}, {type: 'null'}]}
        results: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
      required: [next, previous, results]
    WonCondition:
      title: WonCondition
      description: 'You won the submission''s latest combat: `if won:`.'
      type: object
      properties: {type: {enum: [won], type: string}}
      required: [type]
      additionalProperties: false
    WrittenPosition:
      title: WrittenPosition
      description: A position from the server, or one written by hand. Without `actions`
        it gets the turn's start step.
      type: object
      properties:
        map:
          description: Rows of tiles, such as `7* 7 7/7 8 7/7 7 7*`.
          type: string
          maxLength: 400
        turn: {$ref: '#/components/schemas/Color'}
        players:
          type: array
          items: {$ref: '#/components/schemas/Player'}
          maxItems: 4
          minItems: 2
        market:
          type: array
          items: {$ref: '#/components/schemas/CardId'}
          maxItems: 6
        discards:
          type: array
          items: {$ref: '#/components/schemas/CardId'}
          maxItems: 53
        actions:
          oneOf: [{type: integer, minimum: 0, maximum: 20}, {type: 'null'}]
        moved:
          description: Ships that have moved or attacked in this turn.
          type: array
          items:
            description: A ship's letter.
            type: string
            maxLength: 1
            pattern: ^[A-E]$
          maxItems: 100
        used_ability:
          description: Ships that have used an ability in it.
          type: array
          items:
            description: A ship's letter.
            type: string
            maxLength: 1
            pattern: ^[A-E]$
          maxItems: 100
        used_cards:
          description: Once-a-turn cards that are spent.
          type: array
          items: {$ref: '#/components/schemas/CommandCard'}
          maxItems: 100
        attacked:
          description: There has been an attack or a strike in this turn.
          type: boolean
        dormant:
          description: Cards that do nothing until the next turn.
          type: array
          items: {$ref: '#/components/schemas/CommandCard'}
          maxItems: 100
        regular_turn:
          description: In a Momentum turn, who had the last regular one.
          oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
        asking:
          description: The open decision; null in the action phase.
          oneOf: [{$ref: '#/components/schemas/Decision'}, {type: 'null'}]
        agenda:
          description: What follows that decision.
          type: array
          items: {$ref: '#/components/schemas/Chore'}
          maxItems: 20
        winner: {oneOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
      required: [map, turn, players, market, discards]
      additionalProperties: false
    YourTurnNews:
      title: YourTurnNews
      description: |-
        The game has started waiting on you. It is not repeated for each of your orders.

        Events from version 0.1 lack the optional fields.
      type: object
      properties:
        type: {enum: [your_turn], type: string}
        id: {description: The cursor to resume after., type: string}
        at: {type: string}
        game: {description: The game's id., type: string}
        version: {type: integer}
        color: {$ref: '#/components/schemas/Color'}
        decision: {type: string}
        deadline: {oneOf: [{type: string}, {type: 'null'}]}
        title:
          description: The game's title, or else its map's name.
          type: string
        turn: {type: integer}
        opponents:
          description: Their names.
          type: array
          items: {type: string}
        question:
          description: What you are asked, in brief, in English.
          type: string
      required: [type, game, version, color, decision, deadline]
