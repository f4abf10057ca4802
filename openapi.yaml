openapi: 3.1.0
info:
  title: Edgewise
  description: |-
    Play Slimetrail and Graphomic over HTTP, and watch over a WebSocket.

    Requests with unknown keys are refused. Answers are open: ignore keys, types, reasons and codes that you don't know. The socket's messages are the schemas `ClientMessage` and `ServerMessage`.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.3.0
paths:
  /api/v1/analysis:
    post:
      tags:
      - Analysis
      summary: Analyse a position
      description: For Slimetrail, outcomes are for the player to move, and anything but `unknown` is proved.
      operationId: analyse_position
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Position'
        required: true
      responses:
        '200':
          description: What the search found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/games:
    get:
      tags:
      - Server
      summary: List the games
      operationId: list_games
      parameters:
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: The games
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Game'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /api/v1/join:
    post:
      tags:
      - Lobbies
      summary: Join a lobby by its code
      operationId: join_by_code
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinByCode'
        required: true
      responses:
        '200':
          description: The match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/leaderboards/{game}:
    get:
      tags:
      - Results
      summary: Get a game's leaderboard
      operationId: get_leaderboard
      parameters:
      - name: game
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/GameName'
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: Players by `score`, best first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Leader'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /api/v1/matches:
    get:
      tags:
      - Matches
      summary: List matches, newest first
      operationId: list_matches
      parameters:
      - name: status
        in: query
        description: '`open` lists the lobbies.'
        required: false
        schema:
          $ref: '#/components/schemas/Status'
      - name: game
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/GameName'
      - name: player
        in: query
        description: |-
          Matches in which this player is seated or invited. Your own include those that are not
          public. A pupil's are listed only for her.
        required: false
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: A page of matches
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
    post:
      tags:
      - Lobbies
      summary: Create a match
      description: It is a lobby until every seat is taken. With `invite` it is a challenge.
      operationId: create_match
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
        required: true
      responses:
        '201':
          description: The match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedMatch'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}:
    get:
      tags:
      - Matches
      summary: Get a match, now or as it was
      operationId: get_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: version
        in: query
        description: The latest if left out.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/abort:
    post:
      tags:
      - Play
      summary: Abort a match before everyone has had a turn
      operationId: abort
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/analysis:
    get:
      tags:
      - Analysis
      summary: Analyse a match's position
      description: A rated or tournament game cannot be analysed until it is over.
      operationId: analyse_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: version
        in: query
        description: The latest if left out.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: What the search found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/board:
    get:
      tags:
      - Matches
      summary: Get a Slimetrail board's geometry
      operationId: get_board
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: Vertices, drawing positions and edges
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlimetrailGeometry'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/bots:
    post:
      tags:
      - Lobbies
      summary: Give a seat in your lobby to a built-in opponent
      operationId: add_bot
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotRequest'
        required: true
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/cancel:
    post:
      tags:
      - Lobbies
      summary: Cancel your lobby or challenge
      operationId: cancel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/decline:
    post:
      tags:
      - Lobbies
      summary: Decline a challenge
      operationId: decline
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/decline-draw:
    post:
      tags:
      - Play
      summary: Decline a draw, or take back an offer
      operationId: decline_draw
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/SeatRequest'
              - type: 'null'
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/events:
    get:
      tags:
      - Matches
      summary: List a match's events, oldest first
      operationId: list_events
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: after
        in: query
        description: A version; 0 if left out.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 1000
          maximum: 1000
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: A page of events
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Event'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/join:
    post:
      tags:
      - Lobbies
      summary: Join a lobby, or accept a challenge
      description: The last seat starts play. Joining again changes nothing.
      operationId: join
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/JoinRequest'
              - type: 'null'
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/join-code:
    get:
      tags:
      - Lobbies
      summary: Get an unlisted or private lobby's join code
      operationId: get_join_code
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: The code, for the lobby's creator and players
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinCode'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/leave:
    post:
      tags:
      - Lobbies
      summary: Leave a lobby
      operationId: leave
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/legal-moves:
    get:
      tags:
      - Matches
      summary: List a seat's legal moves
      operationId: list_legal_moves
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: seat
        in: query
        description: May be left out unless several seats can act.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: Every legal move
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalMoves'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/move-list:
    get:
      tags:
      - Results
      summary: Get a Slimetrail game as a move list
      operationId: get_move_list
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The moves
          content:
            text/plain:
              schema:
                type: string
              example: 1. d4 c3 2. b2 a1
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/moves:
    post:
      tags:
      - Play
      summary: Make a move
      description: The move is committed before this answers, and before any socket hears of it.
      operationId: make_move
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
        required: true
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/offer-draw:
    post:
      tags:
      - Play
      summary: Offer a draw, or agree to one
      description: The match is drawn once everyone still playing has offered.
      operationId: offer_draw
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/SeatRequest'
              - type: 'null'
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/record:
    get:
      tags:
      - Results
      summary: Download a match's record
      operationId: get_record
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: Everything needed to replay the match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/rematch:
    post:
      tags:
      - Lobbies
      summary: Ask for a rematch, or accept one
      description: The first player to ask creates a challenge on the same terms, with the seats rotated.
      operationId: rematch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The rematch that was already offered, with the caller seated
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '201':
          description: The new match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/resign:
    post:
      tags:
      - Play
      summary: Resign
      operationId: resign
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/SeatRequest'
              - type: 'null'
      responses:
        '200':
          description: The match as the command left it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/review:
    get:
      tags:
      - Analysis
      summary: Review a finished Slimetrail match
      description: It marks each move that is proved to have thrown away a win.
      operationId: review_match
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The moves, judged
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/matches/{id}/watch-key:
    get:
      tags:
      - Keys
      summary: Get a match's watch key
      operationId: get_match_watch_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: The key
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Keys
      summary: Make a new watch key for a match
      description: For its creator and players. It gives no seat.
      operationId: replace_match_watch_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '201':
          description: The key. The last one works nowhere any more
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Keys
      summary: Withdraw a match's watch key
      operationId: withdraw_match_watch_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '204':
          description: It works nowhere any more
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players:
    post:
      tags:
      - Players
      summary: Sign up
      operationId: sign_up
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Naming'
        required: true
      responses:
        '201':
          description: The player, with a token that is shown once
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /api/v1/players/me:
    get:
      tags:
      - Players
      summary: Get your own profile
      operationId: get_me
      responses:
        '200':
          description: The profile
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnProfile'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Players
      summary: Erase your name, schools and tokens
      description: |-
        You leave your lobbies and resign your running matches. Your opponents' games stay whole. An event
        that only you organise must first be handed over or deleted.
      operationId: erase_me
      responses:
        '204':
          description: Erased on every node
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    patch:
      tags:
      - Players
      summary: Rename yourself, or turn challenges off or on
      operationId: change_me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileEdits'
        required: true
      responses:
        '200':
          description: The profile
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnProfile'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/blocks:
    get:
      tags:
      - Players
      summary: List the players whom you have blocked
      operationId: list_blocks
      parameters:
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: The players
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Player'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/blocks/{id}:
    put:
      tags:
      - Players
      summary: Block a player
      description: |-
        Neither of you can challenge the other, join the other's lobby or be paired with the other, outside
        tournaments. Their challenges that are waiting are declined.
      operationId: block_player
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '204':
          description: Blocked on every node
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Players
      summary: Unblock a player
      operationId: unblock_player
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '204':
          description: Not blocked
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/link:
    post:
      tags:
      - Players
      summary: Get a link that signs you in on another device
      description: It replaces your last one. The link and its code work once between them.
      operationId: issue_own_link
      responses:
        '201':
          description: The link, shown once
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/recovery-code:
    post:
      tags:
      - Players
      summary: Get a recovery code
      description: It replaces your last one.
      operationId: issue_recovery_code
      responses:
        '201':
          description: The code, shown once
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/tokens:
    get:
      tags:
      - Players
      summary: List your tokens
      operationId: list_tokens
      parameters:
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: Their ids, oldest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_TokenInfo'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Players
      summary: Add a token
      operationId: add_token
      responses:
        '201':
          description: The token, shown once
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/tokens/{id}:
    delete:
      tags:
      - Players
      summary: Revoke a token
      operationId: revoke_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TokenId'
      responses:
        '204':
          description: No node or open socket accepts it any more
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/tournaments:
    get:
      tags:
      - Tournaments
      summary: List the tournaments that you run or play in
      operationId: list_my_tournaments
      parameters:
      - name: status
        in: query
        required: false
        schema:
          type: string
          description: A tournament is `open` until it is paired or split into groups.
          enum:
          - open
          - playing
          - finished
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 20
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: Whole events, newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/{id}:
    get:
      tags:
      - Players
      summary: Get a player's profile
      description: A pupil's is only for those who share an event with her.
      operationId: get_player
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '200':
          description: The profile
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/players/{id}/ratings/{game}:
    get:
      tags:
      - Results
      summary: List a player's rating history, newest first
      operationId: list_rating_changes
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: game
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/GameName'
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: One change for each rated match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_RatingChange'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/qr-codes:
    post:
      tags:
      - Server
      summary: Make QR codes
      operationId: make_qr_codes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrTexts'
        required: true
      responses:
        '200':
          description: One for each text, in order
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_QrCode'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/records:
    get:
      tags:
      - Results
      summary: Export finished matches in bulk
      description: One record a line, newest first. If the export fails midway the response is cut off, not ended.
      operationId: export_records
      parameters:
      - name: game
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/GameName'
      - name: player
        in: query
        description: This player's matches. Your own include those that are not public.
        required: false
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: from
        in: query
        description: Matches created on this day (UTC) or later.
        required: false
        schema:
          type: string
          format: date
      - name: to
        in: query
        description: Matches created on this day (UTC) or earlier.
        required: false
        schema:
          type: string
          format: date
      responses:
        '200':
          description: A stream of `Record`s
          content:
            application/x-ndjson:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
    post:
      tags:
      - Results
      summary: Import a record for replay
      description: |-
        Every action is validated, and a bad one is refused by its number. The match is unlisted, or
        private if it has a pupil in it, and reaches no rating or results feed.
      operationId: import_record
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
        required: true
      responses:
        '201':
          description: The imported match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/records/move-list:
    post:
      tags:
      - Results
      summary: Import a Slimetrail move list for replay
      description: |-
        Letter case, numbering, spacing and line ends do not matter. A score at the end (`1-0`, `0-1`,
        `1/2-1/2`) ends an unfinished game by resignation or agreement.
      operationId: import_move_list
      parameters:
      - name: preset
        in: query
        description: The rules that the game was played under, by a preset's name; `classic` if left out.
        required: false
        schema:
          type: string
      - name: rules
        in: query
        description: The rules as JSON, in place of `preset`.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          text/plain:
            schema:
              type: string
            example: 1. d4 c3 2. b2 a1
        required: true
      responses:
        '201':
          description: The imported match
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/results:
    get:
      tags:
      - Results
      summary: Poll the results
      description: |-
        One entry for each finished match and each result that a tournament enters, in commit order.
        `next` is never null: polling with it sees each entry exactly once. With a token, your own
        matches and tournaments are included, public or not. A cursor whose entry was lost in a restore gets
        409 `cursor_ahead`.
      operationId: list_results
      parameters:
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      - name: tournament
        in: query
        description: Only this tournament's, with its groups' and final's. It need not be public.
        required: false
        schema:
          type: string
          format: uuid
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The next entries
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_ResultEntry'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/seeks:
    post:
      tags:
      - Lobbies
      summary: Ask for quick pairing
      description: A seek waits five minutes. Asking again renews it, and so does having your own feed on.
      operationId: create_seek
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeek'
        required: true
      responses:
        '201':
          description: The seek, perhaps already paired
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/seeks/{id}:
    get:
      tags:
      - Lobbies
      summary: Get one of your seeks
      operationId: get_seek
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeekId'
      responses:
        '200':
          description: The seek
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seek'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Lobbies
      summary: Withdraw a seek
      operationId: withdraw_seek
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeekId'
      responses:
        '204':
          description: Withdrawn
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/server:
    get:
      tags:
      - Server
      summary: Get the server's version, and whether anyone may sign up
      operationId: get_server
      responses:
        '200':
          description: The server
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerInfo'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /api/v1/sign-in:
    post:
      tags:
      - Players
      summary: Sign in with a code or a link
      description: A link works once. A slip's code and a recovery code last, and either revokes the oldest token if 50 are held.
      operationId: sign_in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
        required: true
      responses:
        '201':
          description: The player, with a new token that is shown once
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /api/v1/sign-out:
    get:
      tags:
      - Players
      summary: See what signing out would leave you
      operationId: get_sign_out
      responses:
        '200':
          description: Your ways back, and this token's key
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignOutOutlook'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Players
      summary: Sign out
      description: Revokes the token, even if it is your last, and your unused links. A slip's code and a recovery code go on working.
      operationId: sign_out
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignOut'
        required: true
      responses:
        '204':
          description: No node or open socket accepts the token any more
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/time:
    get:
      tags:
      - Server
      summary: Get the time that clocks are judged by
      operationId: get_time
      responses:
        '200':
          description: The time
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerTime'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /api/v1/tournaments:
    get:
      tags:
      - Tournaments
      summary: List the public tournaments
      operationId: list_tournaments
      parameters:
      - name: status
        in: query
        required: false
        schema:
          type: string
          description: A tournament is `open` until it is paired or split into groups.
          enum:
          - open
          - playing
          - finished
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 20
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: Whole events, newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
    post:
      tags:
      - Tournaments
      summary: Create a tournament
      description: The caller is its organiser.
      operationId: create_tournament
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
        required: true
      responses:
        '201':
          description: The tournament
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}:
    get:
      tags:
      - Tournaments
      summary: Get a tournament
      operationId: get_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The tournament
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
    delete:
      tags:
      - Tournaments
      summary: Delete an event
      description: |-
        Its groups, its final and its audit trail go, running games are called off, and the pupils that only
        it had are erased. Only the organiser may.
      operationId: delete_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '204':
          description: Deleted for good
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    patch:
      tags:
      - Tournaments
      summary: Change a tournament's name, organisers, visibility or pace
      operationId: adjust_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentAdjustments'
        required: true
      responses:
        '200':
          description: The tournament
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/bars:
    get:
      tags:
      - Entrants
      summary: List the players who are barred from an event
      operationId: list_bars
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: The players
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Player'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/bars/{player}:
    put:
      tags:
      - Entrants
      summary: Bar a player from an event
      description: They are withdrawn, cannot sign up again, and no longer count as its entrant for what they may see.
      operationId: bar_player
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '204':
          description: Barred
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Entrants
      summary: Lift a bar
      description: A player who was withdrawn stays so until an organiser brings them back.
      operationId: unbar_player
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '204':
          description: Not barred
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/bots:
    post:
      tags:
      - Entrants
      summary: Enter a built-in opponent
      description: A tournament can have sixteen of each level.
      operationId: enter_bot
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
        required: true
      responses:
        '201':
          description: The bot, as an entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/changes:
    get:
      tags:
      - Tournaments
      summary: List a tournament's changes
      description: 'The audit trail: who changed what, and when. Each group and the final has its own.'
      operationId: list_tournament_changes
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: Oldest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_TournamentChange'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/tournaments/{id}/crosstable:
    get:
      tags:
      - Reports
      summary: Get the crosstable
      operationId: get_crosstable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        description: '`trf` gives the whole tournament as TRF-16, whichever report is asked.'
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - xlsx
          - trf
      - name: delimiter
        in: query
        description: For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
        required: false
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The whole report
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_CrosstableRow'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/tournaments/{id}/entrants:
    get:
      tags:
      - Reports
      summary: Get the entrants
      operationId: get_entrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        description: '`trf` gives the whole tournament as TRF-16, whichever report is asked.'
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - xlsx
          - trf
      - name: delimiter
        in: query
        description: For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
        required: false
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The whole report
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_Entrant'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
    post:
      tags:
      - Entrants
      summary: Add entrants
      description: The body is a JSON list, or a CSV, xlsx, xls or ods file. If any row is bad, nobody is added.
      operationId: add_entrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: repeats
        in: query
        description: What is meant by rows whose name and school are already entered. Without it they are refused.
        required: false
        schema:
          type: string
          description: '`skip` leaves such rows out, and `enter` takes them for other people of the same name.'
          enum:
          - skip
          - enter
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/NewEntrant'
          application/vnd.ms-excel:
            schema:
              type: string
          application/vnd.oasis.opendocument.spreadsheet:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
          text/csv:
            schema:
              type: string
        required: true
      responses:
        '201':
          description: The new entrants, in the order given
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewEntrants'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/entrants/{entrant}:
    get:
      tags:
      - Entrants
      summary: Get an entrant
      operationId: get_entrant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
    delete:
      tags:
      - Entrants
      summary: Erase a pupil of the event's roster
      description: Her name, her school and her ways to sign in go for good. If she has been paired, her row stays.
      operationId: erase_entrant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '204':
          description: Erased on every node
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    patch:
      tags:
      - Entrants
      summary: Correct an entrant's name, school or rating, or hide the name
      operationId: edit_entrant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantEdits'
        required: true
      responses:
        '200':
          description: The entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/entrants/{entrant}/byes/{round}:
    put:
      tags:
      - Entrants
      summary: Give an entrant a bye in a coming round of a Swiss
      operationId: request_bye
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: round
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ByeRequest'
        required: true
      responses:
        '200':
          description: The entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Entrants
      summary: Take back a requested bye
      operationId: cancel_bye
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: round
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      responses:
        '200':
          description: The entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/entrants/{entrant}/return:
    post:
      tags:
      - Entrants
      summary: Bring a withdrawn entrant back
      operationId: return_entrant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '200':
          description: The entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/entrants/{entrant}/withdraw:
    post:
      tags:
      - Entrants
      summary: Withdraw an entrant from the coming rounds
      operationId: withdraw_entrant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      responses:
        '200':
          description: The entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/final:
    post:
      tags:
      - Tournaments
      summary: Promote the best of each group to a final
      description: It finishes the groups.
      operationId: create_final
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFinal'
        required: true
      responses:
        '201':
          description: The final
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/finish:
    post:
      tags:
      - Tournaments
      summary: Finish a tournament
      description: No game may be open. Results can still be corrected afterwards.
      operationId: finish_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Finishing'
        required: true
      responses:
        '200':
          description: The tournament
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/games:
    get:
      tags:
      - Reports
      summary: Get every game that has a result
      operationId: get_tournament_games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        description: '`trf` gives the whole tournament as TRF-16, whichever report is asked.'
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - xlsx
          - trf
      - name: delimiter
        in: query
        description: For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
        required: false
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The whole report
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_TournamentGame'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/tournaments/{id}/groups:
    get:
      tags:
      - Tournaments
      summary: List an event's groups
      operationId: list_groups
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The groups, in order
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
    post:
      tags:
      - Tournaments
      summary: Split an event into groups
      description: Each group is a tournament of its own, on the event's terms.
      operationId: split_into_groups
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGroups'
        required: true
      responses:
        '201':
          description: All the groups
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/groups/rounds:
    post:
      tags:
      - Rounds
      summary: Pair the next round in every group of an event
      description: Groups that already have the round keep it. If any group cannot be paired, none is.
      operationId: pair_groups
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
        required: true
      responses:
        '200':
          description: The same, where all were paired before
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Round'
        '201':
          description: That round of each group
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Round'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/join:
    post:
      tags:
      - Entrants
      summary: Sign up for a tournament, or return to it
      description: To sign up for a private one takes its sign-up key.
      operationId: join_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
        required: true
      responses:
        '200':
          description: You, as an entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/leave:
    post:
      tags:
      - Entrants
      summary: Withdraw from a tournament's coming rounds
      operationId: leave_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: You, as an entrant
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/links:
    post:
      tags:
      - Entrants
      summary: Issue entrants' personal links
      description: Each is shown once. `{}` issues them to the entrants who have none, and replaces nobody's.
      operationId: issue_links
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLinks'
        required: true
      responses:
        '201':
          description: The links, in the order asked or of entry
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_SignInLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/remove-entrants:
    post:
      tags:
      - Entrants
      summary: Remove entrants who were entered by mistake
      description: Only until their round 1 is paired. Those from a roster who never signed in are erased too.
      operationId: remove_entrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Removal'
        required: true
      responses:
        '200':
          description: The tournament
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/rounds:
    get:
      tags:
      - Reports
      summary: Get the pairings
      operationId: get_pairings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        description: '`trf` gives the whole tournament as TRF-16, whichever report is asked.'
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - xlsx
          - trf
      - name: delimiter
        in: query
        description: For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
        required: false
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The whole report
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_Round'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
    post:
      tags:
      - Rounds
      summary: Pair the next round
      description: Online, it creates one match for each table.
      operationId: pair_round
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
        required: true
      responses:
        '200':
          description: The round with that `number`, which was paired before
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        '201':
          description: The new round
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/rounds/{round}:
    get:
      tags:
      - Rounds
      summary: Get a round
      operationId: get_round
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: round
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The round
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/tournaments/{id}/rounds/{round}/swap:
    post:
      tags:
      - Rounds
      summary: Swap two entrants before their games start
      description: Online, their matches are aborted and new ones created.
      operationId: swap_entrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: round
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
        required: true
      responses:
        '200':
          description: The round
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/rounds/{round}/tables/{table}/result:
    put:
      tags:
      - Rounds
      summary: Enter or correct a table's result
      description: |-
        A match that is still running at the table is aborted; one that has finished stays as it is.
        A table that differs from `expected` or, without that, has another organiser's result, gives
        `result_conflict`.
      operationId: set_result
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: round
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: table
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewResult'
        required: true
      responses:
        '200':
          description: The table
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Rounds
      summary: Clear a result of the latest round
      description: The table is open again and, online, gets a new match. `expected` works as when a result is entered.
      operationId: clear_result
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: round
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: table
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Clearing'
              - type: 'null'
      responses:
        '200':
          description: The table
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/schools:
    get:
      tags:
      - Reports
      summary: Get the ranking by school
      operationId: get_school_ranking
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        description: '`trf` gives the whole tournament as TRF-16, whichever report is asked.'
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - xlsx
          - trf
      - name: delimiter
        in: query
        description: For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
        required: false
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The whole report
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_SchoolStanding'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/tournaments/{id}/sign-up-key:
    get:
      tags:
      - Keys
      summary: Get an event's sign-up key
      operationId: get_sign_up_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: The key
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Keys
      summary: Make a new sign-up key for an event
      description: It opens a private event's document, and lets its holder join while `sign_up` is on.
      operationId: replace_sign_up_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '201':
          description: The key. The last one works nowhere any more
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Keys
      summary: Withdraw an event's sign-up key
      operationId: withdraw_sign_up_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '204':
          description: It works nowhere any more
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/standings:
    get:
      tags:
      - Reports
      summary: Get the standings
      operationId: get_standings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        description: '`trf` gives the whole tournament as TRF-16, whichever report is asked.'
        required: false
        schema:
          type: string
          enum:
          - json
          - csv
          - xlsx
          - trf
      - name: delimiter
        in: query
        description: For CSV. `semicolon` goes with decimal commas, as Excel wants them in Portugal.
        required: false
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: The whole report
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_Standing'
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/tournaments/{id}/watch-key:
    get:
      tags:
      - Keys
      summary: Get an event's watch key
      operationId: get_event_watch_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: The key
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Keys
      summary: Make a new watch key for an event
      description: It opens the whole event for reading, with its games and its pupils' full names.
      operationId: replace_event_watch_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '201':
          description: The key. The last one works nowhere any more
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyLink'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Keys
      summary: Withdraw an event's watch key
      operationId: withdraw_event_watch_key
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '204':
          description: It works nowhere any more
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/workbook:
    get:
      tags:
      - Reports
      summary: Get every report in one xlsx file
      operationId: get_workbook
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: One sheet for each report
          headers:
            ETag:
              schema:
                type: string
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/webhooks:
    get:
      tags:
      - Webhooks
      summary: List your webhooks
      operationId: list_webhooks
      parameters:
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: Oldest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Webhook'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Webhooks
      summary: Create a webhook
      description: Deliveries are signed to the Standard Webhooks specification.
      operationId: create_webhook
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
        required: true
      responses:
        '201':
          description: The webhook
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedWebhook'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/webhooks/{id}:
    delete:
      tags:
      - Webhooks
      summary: Delete a webhook
      operationId: delete_webhook
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/WebhookId'
      responses:
        '204':
          description: Nothing more is sent
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/webhooks/{id}/deliveries:
    get:
      tags:
      - Webhooks
      summary: List a webhook's deliveries
      operationId: list_deliveries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/WebhookId'
      - name: after
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 100
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: The last week's, newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Delivery'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/ws:
    get:
      tags:
      - Matches
      summary: Open the WebSocket
      description: 'JSON text frames: the client sends `ClientMessage` and the server `ServerMessage` (see Schemas).'
      operationId: open_socket
      parameters:
      - name: match
        in: query
        description: Subscribes to this match on connecting.
        required: false
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: since
        in: query
        description: Sends the diffs after this version in place of a snapshot.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: presence
        in: query
        description: Also sends `presence` messages.
        required: false
        schema:
          type: boolean
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '101':
          description: The socket is open
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /healthz:
    get:
      tags:
      - Server
      summary: Check that the process is alive
      operationId: check_health
      responses:
        '200':
          description: Alive
          content:
            text/plain:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /metrics:
    get:
      tags:
      - Server
      summary: Get Prometheus metrics
      description: The token is the server's `--metrics-token`. Without one, this path does not exist.
      operationId: get_metrics
      responses:
        '200':
          description: This node's metrics
          content:
            text/plain:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /readyz:
    get:
      tags:
      - Server
      summary: Check that the database takes moves
      operationId: check_readiness
      responses:
        '200':
          description: Ready
          content:
            text/plain:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
components:
  schemas:
    AbortReason:
      type: string
      enum:
      - cancelled
      - abandoned
      - declined
      - expired
      - called_off
      - unfinished
      - no_show
      - overruled
    AccessKey:
      type: string
      description: Opens a private event or match to whoever has it. A wrong one counts as none.
    Account:
      type: object
      description: What only a player is told of themselves.
      required:
      - challenges
      - is_on_roster
      - has_recovery_code
      properties:
        challenges:
          type: boolean
          description: Whether others may challenge you.
        has_recovery_code:
          type: boolean
        is_on_roster:
          type: boolean
          description: Whether an organiser entered you, so that you are sheltered as a pupil.
    Ack:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
        join_code:
          type:
          - string
          - 'null'
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: The match, where the request did not name it.
          - type: 'null'
        seek:
          oneOf:
          - $ref: '#/components/schemas/SeekId'
          - type: 'null'
        version:
          type:
          - integer
          - 'null'
          format: int32
          description: The version that the request led to.
          minimum: 0
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
          description: Why a set-up that was just created is degenerate.
    ActionType:
      type: string
      enum:
      - move
      - resign
      - timeout
      - draw
    Analysis:
      anyOf:
      - $ref: '#/components/schemas/SlimetrailAnalysis'
      - $ref: '#/components/schemas/GraphomicAnalysis'
    BotLevel:
      type: string
      description: How well a built-in opponent plays.
      enum:
      - beginner
      - easy
      - medium
      - hard
      - best
    BotRequest:
      type: object
      required:
      - level
      properties:
        level:
          $ref: '#/components/schemas/BotLevel'
        seat:
          oneOf:
          - $ref: '#/components/schemas/SeatChoice'
            description: A number or `random`. By default the lowest free seat.
          - type: 'null'
      additionalProperties: false
    ByeKind:
      type: string
      description: Why an entrant has no table.
      enum:
      - allocated
      - rest
      - half
      - zero
    ByeRequest:
      type: object
      required:
      - kind
      properties:
        kind:
          $ref: '#/components/schemas/RequestedBye'
      additionalProperties: false
    Clearing:
      type: object
      properties:
        expected:
          oneOf:
          - $ref: '#/components/schemas/ExpectedTable'
            description: Without it, another organiser's result is not cleared.
          - type: 'null'
      additionalProperties: false
    ClientMessage:
      oneOf:
      - type: object
        title: auth
        description: Signs the socket in.
        required:
        - token
        - type
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          token:
            $ref: '#/components/schemas/Token'
          type:
            type: string
            enum:
            - auth
        additionalProperties: false
      - type: object
        title: ping
        description: Asks for the server's time.
        required:
        - type
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          type:
            type: string
            enum:
            - ping
        additionalProperties: false
      - type: object
        title: subscribe
        description: Asks for a snapshot and then diffs.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          key:
            oneOf:
            - $ref: '#/components/schemas/AccessKey'
              description: The watch key of a private match, or of its event.
            - type: 'null'
          match:
            $ref: '#/components/schemas/MatchId'
          presence:
            type: boolean
            description: Also sends `presence` messages.
          since:
            type:
            - integer
            - 'null'
            format: int64
            description: Sends the diffs after this version in place of a snapshot.
            minimum: 0
          type:
            type: string
            enum:
            - subscribe
        additionalProperties: false
      - type: object
        title: unsubscribe
        description: Stops a match's diffs.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          type:
            type: string
            enum:
            - unsubscribe
        additionalProperties: false
      - type: object
        title: subscribe
        description: Turns a feed on.
        required:
        - feed
        - type
        properties:
          feed:
            $ref: '#/components/schemas/Feed'
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          type:
            type: string
            enum:
            - subscribe
        additionalProperties: false
      - type: object
        title: unsubscribe
        description: Turns a feed off.
        required:
        - feed
        - type
        properties:
          feed:
            $ref: '#/components/schemas/Feed'
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          type:
            type: string
            enum:
            - unsubscribe
        additionalProperties: false
      - type: object
        title: subscribe
        description: Asks how a tournament stands, now and after changes.
        required:
        - tournament
        - type
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          key:
            oneOf:
            - $ref: '#/components/schemas/AccessKey'
              description: The event's watch key.
            - type: 'null'
          tournament:
            $ref: '#/components/schemas/TournamentId'
          type:
            type: string
            enum:
            - subscribe
        additionalProperties: false
      - type: object
        title: unsubscribe
        description: Stops a tournament's messages.
        required:
        - tournament
        - type
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          tournament:
            $ref: '#/components/schemas/TournamentId'
          type:
            type: string
            enum:
            - unsubscribe
        additionalProperties: false
      - type: object
        title: legal_moves
        description: Asks for a seat's legal moves.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          key:
            oneOf:
            - $ref: '#/components/schemas/AccessKey'
              description: The watch key of a private match, or of its event.
            - type: 'null'
          match:
            $ref: '#/components/schemas/MatchId'
          seat:
            type:
            - integer
            - 'null'
            description: May be left out unless several seats can act.
            minimum: 0
          type:
            type: string
            enum:
            - legal_moves
        additionalProperties: false
      - type: object
        title: move
        description: Makes a move.
        required:
        - move
        - type
        - match
        properties:
          expected_phase:
            type:
            - integer
            - 'null'
            format: int64
            description: 'Graphomic only: refuses the move unless the match is in this phase.'
            minimum: 0
          expected_version:
            type:
            - integer
            - 'null'
            format: int64
            description: Refuses the move unless the match is at this version.
            minimum: 0
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          move:
            $ref: '#/components/schemas/Move'
          seat:
            type:
            - integer
            - 'null'
            description: Needed only by a player who holds several seats that could act.
            minimum: 0
          type:
            type: string
            enum:
            - move
        additionalProperties: false
      - type: object
        title: resign
        description: Resigns.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          seat:
            type:
            - integer
            - 'null'
            description: Needed only by a player who holds several seats.
            minimum: 0
          type:
            type: string
            enum:
            - resign
        additionalProperties: false
      - type: object
        title: abort
        description: Aborts a match before everyone has had a turn.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          type:
            type: string
            enum:
            - abort
        additionalProperties: false
      - type: object
        title: offer_draw
        description: Offers a draw, or agrees to one.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          seat:
            type:
            - integer
            - 'null'
            description: Needed only by a player who holds several seats.
            minimum: 0
          type:
            type: string
            enum:
            - offer_draw
        additionalProperties: false
      - type: object
        title: decline_draw
        description: Declines a draw, or takes back an offer.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          seat:
            type:
            - integer
            - 'null'
            description: Needed only by a player who holds several seats.
            minimum: 0
          type:
            type: string
            enum:
            - decline_draw
        additionalProperties: false
      - type: object
        title: create
        description: Creates a match.
        required:
        - game
        - type
        properties:
          bots:
            type: array
            items:
              $ref: '#/components/schemas/BotLevel'
            description: Built-in opponents, which take the lowest seats that are still free, in this order.
            maxItems: 16
          clock:
            oneOf:
            - $ref: '#/components/schemas/TimeControl'
            - type: 'null'
          expires_in_ms:
            type:
            - integer
            - 'null'
            format: int64
            description: 'How long the lobby waits to fill: by default an hour, or a day if it is unlisted or a challenge.'
            maximum: 2592000000
            minimum: 1000
          game:
            $ref: '#/components/schemas/GameName'
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          invite:
            type: array
            items:
              $ref: '#/components/schemas/PlayerId'
            description: Players to challenge. The lowest free seats are kept for them, in this order.
            maxItems: 16
          preset:
            type:
            - string
            - 'null'
            description: A preset's name from `GET /games`, in place of `rules`.
          rated:
            type: boolean
            description: Whether the result counts for the players' ratings.
          rules:
            oneOf:
            - $ref: '#/components/schemas/Rules'
              description: The game's defaults if left out.
            - type: 'null'
          seat:
            oneOf:
            - $ref: '#/components/schemas/SeatChoice'
              description: The caller's seat; 0 if left out.
            - type: 'null'
          type:
            type: string
            enum:
            - create
          visibility:
            oneOf:
            - $ref: '#/components/schemas/Visibility'
              description: |-
                `public` if left out, but a pupil's match is `private` instead. A lobby that is not public gets
                a join code.
            - type: 'null'
        additionalProperties: false
      - type: object
        title: join
        description: Joins a lobby, or accepts a challenge.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          seat:
            oneOf:
            - $ref: '#/components/schemas/SeatChoice'
              description: A number or `random`. By default the seat kept for the caller, or else the lowest free one.
            - type: 'null'
          type:
            type: string
            enum:
            - join
        additionalProperties: false
      - type: object
        title: join
        description: Joins a lobby by its code.
        required:
        - code
        - type
        properties:
          code:
            type: string
            description: In either letter case. Spaces and punctuation are ignored.
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          seat:
            oneOf:
            - $ref: '#/components/schemas/SeatChoice'
              description: A number or `random`; by default the lowest free seat.
            - type: 'null'
          type:
            type: string
            enum:
            - join
        additionalProperties: false
      - type: object
        title: add_bot
        description: Gives a seat in your lobby to a built-in opponent.
        required:
        - level
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          level:
            $ref: '#/components/schemas/BotLevel'
          match:
            $ref: '#/components/schemas/MatchId'
          seat:
            oneOf:
            - $ref: '#/components/schemas/SeatChoice'
              description: A number or `random`. By default the lowest free seat.
            - type: 'null'
          type:
            type: string
            enum:
            - add_bot
        additionalProperties: false
      - type: object
        title: leave
        description: Leaves a lobby.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          type:
            type: string
            enum:
            - leave
        additionalProperties: false
      - type: object
        title: cancel
        description: Cancels a lobby.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          type:
            type: string
            enum:
            - cancel
        additionalProperties: false
      - type: object
        title: decline
        description: Declines a challenge.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          type:
            type: string
            enum:
            - decline
        additionalProperties: false
      - type: object
        title: rematch
        description: Asks for a rematch, or accepts one.
        required:
        - type
        - match
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          match:
            $ref: '#/components/schemas/MatchId'
          type:
            type: string
            enum:
            - rematch
        additionalProperties: false
      - type: object
        title: seek
        description: Asks for quick pairing, while this socket stays open.
        required:
        - game
        - type
        properties:
          clock:
            oneOf:
            - $ref: '#/components/schemas/TimeControl'
            - type: 'null'
          game:
            $ref: '#/components/schemas/GameName'
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          preset:
            type:
            - string
            - 'null'
            description: A preset's name from `GET /games`; the first one if left out.
          rated:
            type: boolean
          type:
            type: string
            enum:
            - seek
        additionalProperties: false
      - type: object
        title: withdraw_seek
        description: Withdraws a seek.
        required:
        - seek
        - type
        properties:
          id:
            type: string
            description: Repeated in the `ack` or `error`, and the idempotency key.
          seek:
            $ref: '#/components/schemas/SeekId'
          type:
            type: string
            enum:
            - withdraw_seek
        additionalProperties: false
      description: A message from the client, in a text frame.
    Clock:
      type: object
      description: 'What a client needs to draw a clock: `deadline` minus the server''s time is what is left.'
      properties:
        deadline:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the running seat's time, or the phase, runs out. Null unless playing.
          - type: 'null'
        increment_ms:
          type:
          - integer
          - 'null'
          format: int64
        initial_ms:
          type:
          - integer
          - 'null'
          format: int64
        phase_ms:
          type:
          - integer
          - 'null'
          format: int64
        remaining_ms:
          type: array
          items:
            type: integer
            format: int64
          description: Each seat's time; for the running seat, as it was when the turn began.
        running:
          type:
          - integer
          - 'null'
          description: The seat whose own time is running.
          minimum: 0
    ComingBye:
      type: object
      required:
      - round
      - kind
      properties:
        kind:
          $ref: '#/components/schemas/RequestedBye'
        round:
          type: integer
          minimum: 0
    CreatedMatch:
      allOf:
      - $ref: '#/components/schemas/Match'
      - type: object
        properties:
          join_code:
            type:
            - string
            - 'null'
            description: Present for an unlisted or private lobby with a seat for anyone.
          warnings:
            type: array
            items:
              $ref: '#/components/schemas/Warning'
            description: Present if the set-up is degenerate.
    CreatedWebhook:
      allOf:
      - $ref: '#/components/schemas/Webhook'
      - type: object
        required:
        - secret
        properties:
          secret:
            type: string
            description: The key that signs its deliveries, shown once.
    CrosstableCell:
      type: object
      required:
      - outcome
      - points
      - opponents
      properties:
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        outcome:
          $ref: '#/components/schemas/RoundOutcome'
        points:
          type: number
          format: double
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
        table:
          type:
          - integer
          - 'null'
          minimum: 0
    CrosstableRow:
      allOf:
      - $ref: '#/components/schemas/Standing'
      - type: object
        required:
        - line
        - rounds
        properties:
          line:
            type: integer
            description: The entrant's line in the sheet, from 1, by which the sheet names opponents.
            minimum: 0
          rounds:
            type: array
            items:
              $ref: '#/components/schemas/CrosstableCell'
    Delivery:
      type: object
      required:
      - id
      - type
      - at
      - attempts
      properties:
        at:
          $ref: '#/components/schemas/Time'
        attempts:
          type: integer
          format: int32
        failure:
          type:
          - string
          - 'null'
          description: Why the last attempt failed. Null if none has, or the last succeeded.
        id:
          type: string
          format: uuid
          description: The `webhook-id` header, the same in every attempt.
        next_attempt_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Null once it is delivered or given up.
          - type: 'null'
        type:
          $ref: '#/components/schemas/WebhookEvent'
    Device:
      type: object
      description: What a token was given to, as far as its request said.
      required:
      - browser
      - system
      properties:
        browser:
          type:
          - string
          - 'null'
          examples:
          - Firefox
        system:
          type:
          - string
          - 'null'
          examples:
          - Android
    Effect:
      anyOf:
      - $ref: '#/components/schemas/GraphomicEffect'
    EnteredPlayer:
      type: object
      required:
      - id
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        rating:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        school:
          type:
          - string
          - 'null'
    Entrant:
      type: object
      required:
      - id
      - name
      - withdrawn
      - hidden
      - on_roster
      - byes
      - tournament
      properties:
        byes:
          type: array
          items:
            $ref: '#/components/schemas/ComingBye'
          description: Those asked for in rounds not yet paired.
        hidden:
          type: boolean
          description: Whether the organisers have hidden the name.
        id:
          $ref: '#/components/schemas/PlayerId'
          description: Also the id of the player who sits in this entrant's matches.
        name:
          type: string
        on_roster:
          type: boolean
          description: Whether this event's organisers entered them, and so can rename them, sign them in and erase them.
        rating:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        school:
          type:
          - string
          - 'null'
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: In an event with groups, the entrant's group or the final.
        withdrawn:
          type: boolean
    EntrantEdits:
      type: object
      description: A key that is left out stays as it is, and null clears it.
      properties:
        hidden:
          type:
          - boolean
          - 'null'
          description: Shows the name as "(hidden)" throughout the event.
        name:
          type:
          - string
          - 'null'
          description: Only for an entrant whom an organiser entered.
        rating:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        school:
          type:
          - string
          - 'null'
      additionalProperties: false
    Event:
      allOf:
      - $ref: '#/components/schemas/EventBody'
      - type: object
        required:
        - version
        - at
        properties:
          at:
            $ref: '#/components/schemas/Time'
          effects:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Effect'
            description: 'Graphomic only: what followed by itself.'
          version:
            type: integer
            format: int32
            description: The version that the event led to.
            minimum: 0
      description: Something that happened to a match.
    EventBody:
      oneOf:
      - allOf:
        - $ref: '#/components/schemas/Setup'
          description: Always version 1.
        - type: object
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - created
        description: Always version 1.
      - type: object
        description: Play starts when the last seat is taken.
        required:
        - seat
        - player
        - type
        properties:
          player:
            $ref: '#/components/schemas/PlayerId'
          seat:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - joined
      - type: object
        required:
        - seat
        - type
        properties:
          seat:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - left
      - type: object
        description: The match ended with no result.
        required:
        - reason
        - type
        properties:
          player:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
          reason:
            $ref: '#/components/schemas/AbortReason'
          type:
            type: string
            enum:
            - aborted
      - type: object
        required:
        - seat
        - move
        - type
        properties:
          forced:
            type: boolean
            description: The server played it, at a phase's deadline.
          move:
            $ref: '#/components/schemas/Move'
          seat:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - move
      - type: object
        required:
        - seat
        - type
        properties:
          seat:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - resigned
      - type: object
        description: Counts as resigning.
        required:
        - seat
        - type
        properties:
          seat:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - timed_out
      - type: object
        description: The offer of the last seat still playing makes the draw.
        required:
        - seat
        - type
        properties:
          seat:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - draw_offered
      - type: object
        description: Clears every offer.
        required:
        - seat
        - type
        properties:
          seat:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - draw_declined
      - type: object
        description: The deadline moved, because for this long no server could take a move.
        required:
        - ms
        - type
        properties:
          ms:
            type: integer
            format: int64
          type:
            type: string
            enum:
            - time_returned
    ExpectedTable:
      type: object
      description: The table as the organiser saw it. If it is different now, the request is refused.
      required:
      - entrants
      - result
      properties:
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
          description: In seat order.
        result:
          oneOf:
          - $ref: '#/components/schemas/TableResult'
            description: Null for a table with no result.
          - type: 'null'
      additionalProperties: false
    Explanation:
      type: object
      description: What a client is told of a refusal.
      required:
      - code
      - reason
      - params
      - detail
      properties:
        code:
          type: string
          description: Stable, for programs. Later releases may add codes.
          examples:
          - illegal_move
        detail:
          type: string
          description: The cause in English, for people.
          examples:
          - b2 would cut off both goals
        params:
          type: object
          description: The particulars, such as the row, the cell, the seat or the limit.
          additionalProperties: {}
          propertyNames:
            type: string
        reason:
          type: string
          description: Stable too, and finer than the code. The document's `x-reasons` lists them with their params.
    Feed:
      type: string
      description: '`lobbies` is the list of public lobbies, and `me` is the player''s own feed.'
      enum:
      - lobbies
      - me
    FinalistOrigin:
      type: object
      description: Where a finalist comes from.
      required:
      - group
      - place
      properties:
        group:
          type: integer
          description: The index of their group.
          minimum: 0
        place:
          type: integer
          description: Their place in it, from 0 for its winner.
          minimum: 0
    Finishing:
      type: object
      properties:
        early:
          type: boolean
          description: Goes ahead though rounds are left.
      additionalProperties: false
    Game:
      type: object
      required:
      - name
      - rules_schema
      - presets
      properties:
        name:
          $ref: '#/components/schemas/GameName'
          description: What `game` takes elsewhere.
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        rules_schema:
          type: object
          description: A JSON Schema of the game's `rules`.
    GameName:
      type: string
      enum:
      - slimetrail
      - graphomic
    GraphomicAdventurer:
      type: object
      description: One player's adventurer.
      required:
      - at
      - gold
      properties:
        at:
          type: integer
          description: The entity it stands on.
          maximum: 31
          minimum: 0
        gold:
          type: integer
          format: int64
          description: What it has gathered since it was last at home, which may be negative.
    GraphomicAnalysis:
      type: object
      description: How near each player is to a path win, and the moves that win at once.
      required:
      - missing_paths
      - winning_moves
      - complete
      properties:
        complete:
          type: boolean
          description: Whether every move was tried. If not, `winning_moves` may lack some.
        missing_paths:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: |-
            For each seat, the opponents that it has no positive path to. A resigned seat has an empty
            list, and is in nobody's.
        winning_moves:
          type: array
          items:
            $ref: '#/components/schemas/GraphomicWinningMove'
          description: The moves that can be played now and that end the game with a winner.
    GraphomicAntiCycle:
      type: string
      description: The law against cycles.
      enum:
      - v1
      - v2
    GraphomicBonus:
      type: string
      description: A source of one extra move per phase, named after its rule.
      enum:
      - bonus
      - power_bonus
      - sad_bonus
    GraphomicEdge:
      type: object
      description: One entry of a matrix.
      required:
      - from
      - to
      - weight
      properties:
        from:
          type: integer
          description: The entity that the edge leaves.
          maximum: 31
          minimum: 0
        to:
          type: integer
          description: The entity that the edge enters.
          maximum: 31
          minimum: 0
        weight:
          type: integer
          format: int32
          description: Its weight; 0 once it is gone.
          maximum: 10
          minimum: -10
    GraphomicEffect:
      oneOf:
      - type: object
        description: An anti-cycle law changed edges of one graph.
        required:
        - law
        - graph
        - edges
        - type
        properties:
          edges:
            type: array
            items:
              $ref: '#/components/schemas/GraphomicEdge'
            description: The edges that changed, with their new weights.
            maxItems: 1024
            minItems: 1
          graph:
            type: integer
            description: The graph it changed.
            maximum: 1
            minimum: 0
          law:
            $ref: '#/components/schemas/GraphomicAntiCycle'
            description: The law in force.
          type:
            type: string
            enum:
            - law_applied
      - type: object
        description: A firing was scored.
        required:
        - seat
        - points
        - endless
        - type
        properties:
          endless:
            type: boolean
            description: Whether a flood ran into a cycle, and so scored -10.
          points:
            type: integer
            format: int64
            description: What it scored, which may be negative.
          seat:
            type: integer
            description: The seat that fired.
            maximum: 15
            minimum: 0
          type:
            type: string
            enum:
            - fired
      - type: object
        description: An adventurer crossed an edge.
        required:
        - seat
        - gold
        - type
        properties:
          gold:
            type: integer
            format: int64
            description: The edge's weight.
            maximum: 10
            minimum: -10
          seat:
            type: integer
            description: The adventurer's owner.
            maximum: 15
            minimum: 0
          type:
            type: string
            enum:
            - gold_gained
      - type: object
        description: An adventurer came home, and its gold became points.
        required:
        - seat
        - gold
        - type
        properties:
          gold:
            type: integer
            format: int64
            description: All that it carried, which may be negative.
          seat:
            type: integer
            description: The adventurer's owner.
            maximum: 15
            minimum: 0
          type:
            type: string
            enum:
            - gold_deposited
      - type: object
        description: Points changed hands at the Shop.
        required:
        - seat
        - item
        - points
        - type
        properties:
          item:
            type: string
            description: The item bought or sold.
          points:
            type: integer
            format: int64
            description: 'The change in the seat''s points: minus the price, or plus the value.'
            maximum: 1000000000
            minimum: -1000000000
          seat:
            type: integer
            description: The customer.
            maximum: 15
            minimum: 0
          type:
            type: string
            enum:
            - traded
      - type: object
        description: Nobody could act any more, so the next phase began.
        required:
        - phase
        - type
        properties:
          phase:
            type: integer
            format: int32
            description: The new phase's number.
            maximum: 10000
            minimum: 2
          type:
            type: string
            enum:
            - phase_started
      description: Something that followed from an action by itself. An action's effects are listed in order.
    GraphomicEntity:
      type: string
      description: What a row and column of the matrix stand for.
      enum:
      - player
      - bonus
      - shop
      - neutral
    GraphomicMove:
      oneOf:
      - type: object
        description: Add +1 or -1 to one entry of a matrix.
        required:
        - from
        - to
        - delta
        - type
        properties:
          delta:
            type: integer
            enum:
            - -1
            - 1
          from:
            type: integer
            maximum: 31
            minimum: 0
          graph:
            type: integer
            default: 0
            maximum: 1
            minimum: 0
          to:
            type: integer
            maximum: 31
            minimum: 0
          type:
            type: string
            enum:
            - adapt
        additionalProperties: false
      - type: object
        description: Give up the rest of the phase.
        required:
        - type
        properties:
          type:
            type: string
            enum:
            - pass
        additionalProperties: false
      - type: object
        description: Send a pulse from your entity and score it (`points`).
        required:
        - type
        properties:
          edges:
            type:
            - array
            - 'null'
            items:
              type: array
              items:
                type: integer
                maximum: 31
                minimum: 0
              maxItems: 2
              minItems: 2
            description: 'Tree firing only: the traversal, as `[from, to]` pairs.'
            maxItems: 31
          graph:
            type: integer
            default: 0
            maximum: 1
            minimum: 0
          type:
            type: string
            enum:
            - fire
        additionalProperties: false
      - type: object
        description: Move your adventurer along a highest-weight edge (`adventurer`).
        required:
        - to
        - type
        properties:
          to:
            type: integer
            maximum: 31
            minimum: 0
          type:
            type: string
            enum:
            - advance
        additionalProperties: false
      - type: object
        description: Take 1 off a positive edge that leaves your entity (`power_debuff`).
        required:
        - to
        - type
        properties:
          graph:
            type: integer
            default: 0
            maximum: 1
            minimum: 0
          to:
            type: integer
            maximum: 31
            minimum: 0
          type:
            type: string
            enum:
            - weaken
        additionalProperties: false
      - type: object
        description: Hand an item to an entity that you have a positive path to (`items`).
        required:
        - item
        - to
        - type
        properties:
          item:
            type: string
            maxLength: 32
            minLength: 1
          to:
            type: integer
            maximum: 31
            minimum: 0
          type:
            type: string
            enum:
            - give
        additionalProperties: false
      - type: object
        description: Pay an item's price to take it from the Shop (`shop`).
        required:
        - item
        - type
        properties:
          item:
            type: string
            maxLength: 32
            minLength: 1
          type:
            type: string
            enum:
            - buy
        additionalProperties: false
      - type: object
        description: Hand an item to the Shop for its value (`shop`).
        required:
        - item
        - type
        properties:
          item:
            type: string
            maxLength: 32
            minLength: 1
          type:
            type: string
            enum:
            - sell
        additionalProperties: false
      description: One action. Adapting and firing use up a move; the rest are free.
    GraphomicOrder:
      type: string
      description: Who may act when, within a phase.
      enum:
      - free
      - seats
    GraphomicPlayerState:
      type: object
      description: Where one seat stands in the current phase.
      required:
      - moves_used
      - moves_allowed
      - bonuses
      - weakening_owed
      - weakened
      - fired
      - advanced
      - passed
      - resigned
      properties:
        advanced:
          type: boolean
          description: Whether the seat has advanced its adventurer in this phase.
        bonuses:
          type: array
          items:
            $ref: '#/components/schemas/GraphomicBonus'
          description: The bonuses that are active now.
          maxItems: 3
        fired:
          type: boolean
          description: Whether the seat has fired in this phase.
        moves_allowed:
          type: integer
          description: 'The allowance as the matrix stands: 1, and 1 more for each bonus.'
          maximum: 4
          minimum: 1
        moves_used:
          type: integer
          description: Adaptations and firings made in this phase. Above `moves_allowed` if a bonus was lost.
          maximum: 4
          minimum: 0
        passed:
          type: boolean
          description: Whether the seat has passed in this phase.
        resigned:
          type: boolean
          description: Whether the seat has left the game.
        weakened:
          type: boolean
          description: Whether the seat has weakened an edge in this phase.
        weakening_owed:
          type: boolean
          description: Whether the seat has an action left in this phase, and it must be a weakening.
    GraphomicPosition:
      allOf:
      - $ref: '#/components/schemas/GraphomicState'
      - type: object
        properties:
          witnesses:
            type: array
            items:
              $ref: '#/components/schemas/GraphomicWitness'
            description: 'After a win by `paths`: a positive path from each winner to each opponent.'
    GraphomicReason:
      type: string
      description: What ended a game.
      enum:
      - paths
      - points
      - resignation
      - phase_limit
    GraphomicRepeatedCycle:
      type: object
      description: A positive cycle that a witness goes round on first coming to the cycle's first entity.
      required:
      - entities
      - times
      properties:
        entities:
          type: array
          items:
            type: integer
            minimum: 0
          description: The entities of one turn. The last is the same as the first.
          maxItems: 33
          minItems: 2
        times:
          type: integer
          format: int32
          description: 'The number of turns: the fewest that make the whole sum positive.'
          minimum: 1
    GraphomicRules:
      type: object
      description: The rules of one game. Every key has a default.
      properties:
        adventurer:
          type:
          - boolean
          - 'null'
          description: Give each player an adventurer that gathers gold.
          default: false
        anti_cycle:
          oneOf:
          - type: string
            description: The law against cycles.
            enum:
            - v1
            - v2
          - type: 'null'
          - type: boolean
            enum:
            - false
          description: The law that wears cycles down. Off by default.
        bonus:
          type:
          - boolean
          - 'null'
          description: Add the Bonus entity, a positive path to which is worth an extra move.
          default: false
        graphs:
          oneOf:
          - type: integer
            maximum: 2
            minimum: 1
          - type: 'null'
          - type: boolean
            enum:
            - false
          description: The number of separate matrices.
          default: 1
        items:
          oneOf:
          - type: array
            items:
              type: object
              description: An item, as it is at the start of the game.
              required:
              - name
              - price
              properties:
                holder:
                  type:
                  - integer
                  - 'null'
                  description: The entity that holds it first; by default the Shop, and required without one.
                  maximum: 31
                  minimum: 0
                name:
                  type: string
                  description: 'Unique in the game: 1 to 32 characters, none of them a control character.'
                  maxLength: 32
                  minLength: 1
                  pattern: ^[^\x00-\x1f\x7f-\x9f]+$
                price:
                  type: integer
                  format: int64
                  description: The points that the Shop charges for it.
                  maximum: 1000000000
                  minimum: 0
                value:
                  type:
                  - integer
                  - 'null'
                  format: int64
                  description: The points that the Shop pays for it; by default, the price.
                  maximum: 1000000000
                  minimum: 0
              additionalProperties: false
            maxItems: 64
          - type: 'null'
          - type: boolean
            enum:
            - false
          description: The items in play. Off by default.
        max_phases:
          type: integer
          format: int32
          description: The game ends when this phase does.
          default: 100
          maximum: 10000
          minimum: 1
        neutrals:
          type: integer
          description: Extra entities that nobody owns. A game has at most 32 entities in all.
          default: 0
          maximum: 30
          minimum: 0
        order:
          $ref: '#/components/schemas/GraphomicOrder'
          description: Who may act when, within a phase.
          default: free
        own_edges:
          type: boolean
          description: Whether players may adapt entries in their own row and column.
          default: true
        players:
          type: integer
          description: The number of seats.
          default: 3
          maximum: 16
          minimum: 2
        points:
          oneOf:
          - type: object
            description: The settings of the points game.
            properties:
              firing:
                type: string
                description: 'How a pulse travels: along every route, or into each entity once.'
                default: flood
                enum:
                - flood
                - tree
              target:
                type: integer
                format: int64
                description: The score that wins.
                default: 100
                maximum: 1000000000
                minimum: 1
            additionalProperties: false
          - type: 'null'
          - type: boolean
            enum:
            - false
          description: Win on points instead of paths, and allow firing. Off by default.
        power_bonus:
          type:
          - boolean
          - 'null'
          description: An extra move for reaching a cycle with a positive sum.
          default: false
        power_debuff:
          type:
          - boolean
          - 'null'
          description: Make a player with 5 or more positive outgoing edges weaken one each phase.
          default: false
        sad_bonus:
          type:
          - boolean
          - 'null'
          description: An extra move for reaching a cycle with a negative sum.
          default: false
        shop:
          type:
          - boolean
          - 'null'
          description: Add the Shop entity, which buys and sells items.
          default: false
        start:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                maximum: 10
                minimum: -10
              maxItems: 32
              minItems: 2
            maxItems: 32
            minItems: 2
          description: One starting matrix per graph, a row and a column per entity. Null is all 0.
          maxItems: 2
          minItems: 1
      additionalProperties: false
    GraphomicState:
      type: object
      description: Everything that a player needs for the next decision, apart from the rules.
      required:
      - phase
      - graphs
      - points
      - entities
      - players
      properties:
        adventurers:
          type: array
          items:
            $ref: '#/components/schemas/GraphomicAdventurer'
          description: Each seat's adventurer. Only under `adventurer`.
          maxItems: 16
          minItems: 2
        entities:
          type: array
          items:
            $ref: '#/components/schemas/GraphomicEntity'
          description: What each row and column stands for. A player's entity has the number of their seat.
          maxItems: 32
          minItems: 2
        graphs:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                maximum: 10
                minimum: -10
              maxItems: 32
              minItems: 2
            maxItems: 32
            minItems: 2
          description: The weights, as `graphs[graph][from][to]`; 0 is no edge.
          maxItems: 2
          minItems: 1
        holders:
          type: object
          description: The entity that holds each item. Only under `items`.
          additionalProperties:
            type: integer
            minimum: 0
          propertyNames:
            type: string
        moved_items:
          type: array
          items:
            type: string
          description: The items that have changed hands in this phase, and so stay put. Only under `items`.
          maxItems: 64
        phase:
          type: integer
          format: int32
          description: The current phase, or the last one played.
          maximum: 10000
          minimum: 1
        players:
          type: array
          items:
            $ref: '#/components/schemas/GraphomicPlayerState'
          description: Where each seat stands in this phase.
          maxItems: 16
          minItems: 2
        points:
          type: array
          items:
            type: integer
            format: int64
          description: Each seat's points.
          maxItems: 16
          minItems: 2
    GraphomicWinningMove:
      type: object
      description: A move that ends the game with a winner, who need not be the one who plays it.
      required:
      - move
      - seats
      - winners
      - reason
      properties:
        move:
          $ref: '#/components/schemas/GraphomicMove'
          description: The move.
        reason:
          $ref: '#/components/schemas/GraphomicReason'
          description: What ends the game.
        seats:
          type: array
          items:
            type: integer
            minimum: 0
          description: The seats that can play it now with this result, ascending.
        winners:
          type: array
          items:
            type: integer
            minimum: 0
          description: The seats that win, ascending.
    GraphomicWitness:
      type: object
      description: A positive path from a winner to one opponent.
      required:
      - from
      - to
      - graph
      - path
      - sum
      properties:
        cycle:
          $ref: '#/components/schemas/GraphomicRepeatedCycle'
          description: A cycle to go round on the way. Absent if `path` is positive as it is.
        from:
          type: integer
          description: The winner's seat.
          maximum: 15
          minimum: 0
        graph:
          type: integer
          description: The graph that the path lies in.
          maximum: 1
          minimum: 0
        path:
          type: array
          items:
            type: integer
            minimum: 0
          description: The entities visited, both ends included, leaving out the turns round `cycle`.
          maxItems: 63
          minItems: 2
        sum:
          type: integer
          format: int32
          description: The sum of every edge crossed, the turns round `cycle` included.
          minimum: 1
        to:
          type: integer
          description: The opponent's seat.
          maximum: 15
          minimum: 0
    IgnoredColumn:
      type: object
      description: A column that was not read.
      required:
      - column
      properties:
        column:
          type: string
          description: Its letters, as a spreadsheet shows them.
        header:
          type:
          - string
          - 'null'
          description: Its title, if it has one.
    JoinByCode:
      type: object
      required:
      - code
      properties:
        code:
          type: string
          description: In either letter case. Spaces and punctuation are ignored.
        seat:
          oneOf:
          - $ref: '#/components/schemas/SeatChoice'
            description: A number or `random`; by default the lowest free seat.
          - type: 'null'
      additionalProperties: false
    JoinCode:
      type: object
      required:
      - join_code
      properties:
        join_code:
          type: string
    JoinRequest:
      type: object
      properties:
        seat:
          oneOf:
          - $ref: '#/components/schemas/SeatChoice'
            description: A number or `random`. By default the seat kept for the caller, or else the lowest free one.
          - type: 'null'
      additionalProperties: false
    KeyLink:
      type: object
      required:
      - key
      - link
      properties:
        key:
          $ref: '#/components/schemas/AccessKey'
          description: Send it as `?key=`, or as `key` in `subscribe`.
        link:
          type: string
          description: A path on this server, with the key in it.
    Leader:
      allOf:
      - $ref: '#/components/schemas/Rating'
      - type: object
        required:
        - rank
        - player
        - name
        properties:
          name:
            type: string
          player:
            $ref: '#/components/schemas/PlayerId'
          rank:
            type: integer
            format: int64
    LegalMoves:
      type: object
      required:
      - version
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Empty if the seat cannot act. For tree firing, the best traversal of each graph.
        version:
          type: integer
          format: int32
          minimum: 0
    Lobby:
      type: object
      description: 'A lobby in brief: custom rules can be large, so they are left to the match itself.'
      required:
      - id
      - game
      - version
      - seats
      - reserved
      - rated
      - created_at
      properties:
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        created_at:
          $ref: '#/components/schemas/Time'
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        game:
          $ref: '#/components/schemas/GameName'
        id:
          $ref: '#/components/schemas/MatchId'
        preset:
          type:
          - string
          - 'null'
          description: The preset that the rules equal, if any.
        rated:
          type: boolean
        reserved:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        seats:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        version:
          type: integer
          format: int32
          minimum: 0
    Match:
      type: object
      description: A match. Apart from players' names, it changes only through events.
      required:
      - id
      - game
      - rules
      - status
      - version
      - seats
      - to_move
      - state
      - draw_offers
      - reserved
      - visibility
      - rated
      - created_at
      - imported
      properties:
        clock:
          oneOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
        created_at:
          $ref: '#/components/schemas/Time'
        creator:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: Null if the server paired the players.
          - type: 'null'
        draw_offers:
          type: array
          items:
            type: integer
            minimum: 0
          description: The seats that offer a draw.
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up; null unless open.
          - type: 'null'
        game:
          $ref: '#/components/schemas/GameName'
        id:
          $ref: '#/components/schemas/MatchId'
        imported:
          type: boolean
          description: An imported match only replays a record, and says nothing about who really played.
        move_limit:
          oneOf:
          - $ref: '#/components/schemas/MoveLimit'
            description: Present for a tournament's or a quick pairing's game in which no player has a clock of their own.
          - type: 'null'
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
          description: For each seat, the invited player that it is kept for.
        result:
          oneOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: 'null'
        rules:
          $ref: '#/components/schemas/Rules'
          description: With every default filled in.
        seats:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
          description: An empty seat is null.
        state:
          $ref: '#/components/schemas/State'
        status:
          $ref: '#/components/schemas/Status'
        to_move:
          type: array
          items:
            type: integer
            minimum: 0
          description: The seats that may act, ascending; empty unless playing.
        tournament:
          oneOf:
          - $ref: '#/components/schemas/MatchVenue'
            description: Present for a tournament's game.
          - type: 'null'
        version:
          type: integer
          format: int32
          description: 1 at creation, and one more with each event.
          minimum: 0
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: A tournament's game follows its event, whatever it began as.
    MatchId:
      type: string
      format: uuid
    MatchResult:
      type: object
      description: How a match ended. No winners is a draw.
      required:
      - winners
      - reason
      properties:
        reason:
          type: string
          description: '`goal`, `blocked`, `paths`, `points`, `phase_limit`, `resignation`, `timeout` or `agreement`.'
        winners:
          type: array
          items:
            type: integer
            minimum: 0
          description: Seats, ascending.
    MatchVenue:
      allOf:
      - $ref: '#/components/schemas/Placement'
      - type: object
        properties:
          no_show_at:
            oneOf:
            - $ref: '#/components/schemas/Time'
              description: When a seat on turn is out for not moving.
            - type: 'null'
    Move:
      anyOf:
      - $ref: '#/components/schemas/SlimetrailMove'
      - $ref: '#/components/schemas/GraphomicMove'
    MoveLimit:
      type: object
      required:
      - ms
      properties:
        deadline:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When a seat on turn is out for not moving. Null unless playing.
          - type: 'null'
        ms:
          type: integer
          format: int64
          description: How long a seat on turn may go without moving.
    MoveRequest:
      type: object
      required:
      - move
      properties:
        expected_phase:
          type:
          - integer
          - 'null'
          format: int64
          description: 'Graphomic only: refuses the move unless the match is in this phase.'
          minimum: 0
        expected_version:
          type:
          - integer
          - 'null'
          format: int64
          description: Refuses the move unless the match is at this version.
          minimum: 0
        move:
          $ref: '#/components/schemas/Move'
        seat:
          type:
          - integer
          - 'null'
          description: Needed only by a player who holds several seats that could act.
          minimum: 0
      additionalProperties: false
    Naming:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          description: Need not be unique. Spaces around it are dropped, and control characters are refused.
          examples:
          - Ana
          maxLength: 64
          minLength: 1
      additionalProperties: false
    NewBot:
      type: object
      required:
      - level
      properties:
        level:
          $ref: '#/components/schemas/BotLevel'
      additionalProperties: false
    NewEntrant:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          examples:
          - Ana
          maxLength: 64
          minLength: 1
        rating:
          type:
          - integer
          - 'null'
          format: int32
          description: Used for seeding only.
          maximum: 9999
          minimum: 0
        school:
          type:
          - string
          - 'null'
          maxLength: 120
      additionalProperties: false
    NewEntrants:
      type: object
      description: The answer to a roster.
      required:
      - items
      - next
      - warnings
      - skipped
      - ignored_columns
      properties:
        ignored_columns:
          type: array
          items:
            $ref: '#/components/schemas/IgnoredColumn'
        items:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        next:
          type:
          - string
          - 'null'
          description: Always null.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedRow'
          description: The rows under the header that were not entered, in order.
        warnings:
          type: array
          items:
            type: string
          description: Says so if two entrants now have the same name and school.
    NewFinal:
      type: object
      description: What is left out is as in the groups, or the default of a new `format`.
      required:
      - promote
      properties:
        double:
          type:
          - boolean
          - 'null'
        early:
          type:
          - boolean
          - 'null'
          description: Goes ahead though some group has rounds left.
        format:
          oneOf:
          - $ref: '#/components/schemas/TournamentFormat'
          - type: 'null'
        keep_schools_apart:
          type:
          - boolean
          - 'null'
          description: False if left out, since the leaders must meet whatever their schools.
        promote:
          type: integer
          description: How many go on from each group.
          examples:
          - 1
          minimum: 1
        reseat:
          type:
          - boolean
          - 'null'
          description: |-
            Seats an existing final afresh, as after a correction, until it is paired. Its settings
            stay, except that a Swiss's rounds are fitted to a new number of finalists.
        rounds:
          type:
          - integer
          - 'null'
          description: |-
            For a Swiss. By default the groups' number, but enough to leave at most one finalist
            unbeaten, and no more than the finalists have opponents for.
          minimum: 0
        tie_winners:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayerId'
          description: Who goes on where equal ranks straddle the cut, as a play-off or a lot decided.
        tiebreaks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Tiebreak'
        ties:
          oneOf:
          - $ref: '#/components/schemas/TiesAtCut'
            description: For the ties that remain. If left out, they are refused.
          - type: 'null'
      additionalProperties: false
    NewGroups:
      type: object
      required:
      - size
      properties:
        keep_schools_apart:
          type:
          - boolean
          - 'null'
          description: Spreads each school evenly over the groups. True if left out.
        size:
          type: integer
          description: The most entrants in a group. Sizes differ by at most one.
          examples:
          - 12
          minimum: 2
      additionalProperties: false
    NewLinks:
      type: object
      properties:
        all:
          type: boolean
          description: Replaces everyone's code, so that every printed slip stops working.
        entrants:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayerId'
          description: Replaces these entrants' codes. By default, only those who have no code get one.
        sign_out:
          type: boolean
          description: Also signs them out wherever they are signed in, as after a lost slip. Needs `entrants` or `all`.
      additionalProperties: false
    NewMatch:
      type: object
      required:
      - game
      properties:
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotLevel'
          description: Built-in opponents, which take the lowest seats that are still free, in this order.
          maxItems: 16
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        expires_in_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: 'How long the lobby waits to fill: by default an hour, or a day if it is unlisted or a challenge.'
          maximum: 2592000000
          minimum: 1000
        game:
          $ref: '#/components/schemas/GameName'
        invite:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
          description: Players to challenge. The lowest free seats are kept for them, in this order.
          maxItems: 16
        preset:
          type:
          - string
          - 'null'
          description: A preset's name from `GET /games`, in place of `rules`.
        rated:
          type: boolean
          description: Whether the result counts for the players' ratings.
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
            description: The game's defaults if left out.
          - type: 'null'
        seat:
          oneOf:
          - $ref: '#/components/schemas/SeatChoice'
            description: The caller's seat; 0 if left out.
          - type: 'null'
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: |-
              `public` if left out, but a pupil's match is `private` instead. A lobby that is not public gets
              a join code.
          - type: 'null'
      additionalProperties: false
      examples:
      - game: slimetrail
        rules:
          variant: rastros
    NewPlayer:
      type: object
      required:
      - id
      - name
      - token
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        token:
          $ref: '#/components/schemas/Token'
    NewResult:
      type: object
      required:
      - winners
      properties:
        expected:
          oneOf:
          - $ref: '#/components/schemas/ExpectedTable'
            description: Without it, another organiser's result is not replaced.
          - type: 'null'
        forfeit:
          type: boolean
          description: Whether the game went unplayed, because everyone but the winners was absent.
        out:
          type: array
          items:
            type: integer
            minimum: 0
          description: In a draw, the seats that take no share.
        winners:
          type: array
          items:
            type: integer
            minimum: 0
          description: The winning seats. None is a draw or, with `forfeit`, a forfeit by everyone.
      additionalProperties: false
      examples:
      - winners:
        - 0
    NewRound:
      type: object
      properties:
        number:
          type:
          - integer
          - 'null'
          description: The round meant. If it exists it is returned, and not paired again.
          minimum: 0
      additionalProperties: false
    NewSeek:
      type: object
      description: Players who ask for the same game, preset, clock and rating are paired in the order they ask.
      required:
      - game
      properties:
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        game:
          $ref: '#/components/schemas/GameName'
        preset:
          type:
          - string
          - 'null'
          description: A preset's name from `GET /games`; the first one if left out.
        rated:
          type: boolean
      additionalProperties: false
    NewToken:
      type: object
      required:
      - id
      - token
      properties:
        id:
          $ref: '#/components/schemas/TokenId'
        token:
          $ref: '#/components/schemas/Token'
    NewTournament:
      type: object
      required:
      - name
      - game
      properties:
        auto_advance:
          type:
          - boolean
          - 'null'
        break_ms:
          type:
          - integer
          - 'null'
          format: int64
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        co_organisers:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayerId'
        double:
          type:
          - boolean
          - 'null'
          description: Whether a round robin is played twice.
        format:
          oneOf:
          - $ref: '#/components/schemas/TournamentFormat'
            description: '`swiss` if left out.'
          - type: 'null'
        full_names:
          type:
          - boolean
          - 'null'
          description: Whether strangers see its pupils' full names, rather than a first name and an initial.
        game:
          $ref: '#/components/schemas/GameName'
        keep_schools_apart:
          type:
          - boolean
          - 'null'
          description: Whether a Swiss avoids seating schoolmates together.
        name:
          type: string
          maxLength: 120
          minLength: 1
        no_show_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: Ten minutes if left out.
        play:
          oneOf:
          - $ref: '#/components/schemas/Play'
            description: '`online` if left out.'
          - type: 'null'
        preset:
          type:
          - string
          - 'null'
          description: A preset's name from `GET /games`, in place of `rules`.
        rated:
          type:
          - boolean
          - 'null'
          description: Whether its matches count for the players' ratings.
        replays:
          type:
          - integer
          - 'null'
          description: 3 if left out.
          minimum: 0
        rounds:
          type:
          - integer
          - 'null'
          description: A Swiss needs it. In other formats the size of the field decides.
          minimum: 0
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
            description: The game's defaults if left out.
          - type: 'null'
        sign_up:
          type:
          - boolean
          - 'null'
          description: By default true online, and false on boards.
        table_size:
          type:
          - integer
          - 'null'
          description: The seats wanted at each table; by default the rules' `players`.
          minimum: 0
        tiebreaks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Tiebreak'
          description: In the order in which they apply; by default the usual ones for the format.
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: '`private` if left out. Its matches follow it.'
          - type: 'null'
      additionalProperties: false
      examples:
      - format: swiss
        game: slimetrail
        name: Club night
        play: board
        rounds: 4
    NewWebhook:
      type: object
      required:
      - url
      properties:
        events:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/WebhookEvent'
          description: All of them if left out.
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: One that you run, with its groups and final. If left out, the matches that you play in.
          - type: 'null'
        url:
          type: string
          description: On a host that the server's operator has allowed.
          maxLength: 2000
      additionalProperties: false
    OwnLink:
      type: object
      required:
      - link
      - code
      - expires_at
      properties:
        code:
          $ref: '#/components/schemas/SignInCode'
        expires_at:
          $ref: '#/components/schemas/Time'
        link:
          type: string
          description: A path on this server, with a secret in its fragment.
    OwnProfile:
      allOf:
      - $ref: '#/components/schemas/Profile'
      - $ref: '#/components/schemas/Account'
    Page_Delivery:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - id
            - type
            - at
            - attempts
            properties:
              at:
                $ref: '#/components/schemas/Time'
              attempts:
                type: integer
                format: int32
              failure:
                type:
                - string
                - 'null'
                description: Why the last attempt failed. Null if none has, or the last succeeded.
              id:
                type: string
                format: uuid
                description: The `webhook-id` header, the same in every attempt.
              next_attempt_at:
                oneOf:
                - $ref: '#/components/schemas/Time'
                  description: Null once it is delivered or given up.
                - type: 'null'
              type:
                $ref: '#/components/schemas/WebhookEvent'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Event:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/EventBody'
            - type: object
              required:
              - version
              - at
              properties:
                at:
                  $ref: '#/components/schemas/Time'
                effects:
                  type:
                  - array
                  - 'null'
                  items:
                    $ref: '#/components/schemas/Effect'
                  description: 'Graphomic only: what followed by itself.'
                version:
                  type: integer
                  format: int32
                  description: The version that the event led to.
                  minimum: 0
            description: Something that happened to a match.
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Game:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - name
            - rules_schema
            - presets
            properties:
              name:
                $ref: '#/components/schemas/GameName'
                description: What `game` takes elsewhere.
              presets:
                type: array
                items:
                  $ref: '#/components/schemas/Preset'
              rules_schema:
                type: object
                description: A JSON Schema of the game's `rules`.
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Leader:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Rating'
            - type: object
              required:
              - rank
              - player
              - name
              properties:
                name:
                  type: string
                player:
                  $ref: '#/components/schemas/PlayerId'
                rank:
                  type: integer
                  format: int64
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Match:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: A match. Apart from players' names, it changes only through events.
            required:
            - id
            - game
            - rules
            - status
            - version
            - seats
            - to_move
            - state
            - draw_offers
            - reserved
            - visibility
            - rated
            - created_at
            - imported
            properties:
              clock:
                oneOf:
                - $ref: '#/components/schemas/Clock'
                - type: 'null'
              created_at:
                $ref: '#/components/schemas/Time'
              creator:
                oneOf:
                - $ref: '#/components/schemas/PlayerId'
                  description: Null if the server paired the players.
                - type: 'null'
              draw_offers:
                type: array
                items:
                  type: integer
                  minimum: 0
                description: The seats that offer a draw.
              expires_at:
                oneOf:
                - $ref: '#/components/schemas/Time'
                  description: When the lobby is given up; null unless open.
                - type: 'null'
              game:
                $ref: '#/components/schemas/GameName'
              id:
                $ref: '#/components/schemas/MatchId'
              imported:
                type: boolean
                description: An imported match only replays a record, and says nothing about who really played.
              move_limit:
                oneOf:
                - $ref: '#/components/schemas/MoveLimit'
                  description: Present for a tournament's or a quick pairing's game in which no player has a clock of their own.
                - type: 'null'
              rated:
                type: boolean
              rematch_of:
                oneOf:
                - $ref: '#/components/schemas/MatchId'
                - type: 'null'
              reserved:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/Player'
                  - type: 'null'
                description: For each seat, the invited player that it is kept for.
              result:
                oneOf:
                - $ref: '#/components/schemas/MatchResult'
                - type: 'null'
              rules:
                $ref: '#/components/schemas/Rules'
                description: With every default filled in.
              seats:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/Player'
                  - type: 'null'
                description: An empty seat is null.
              state:
                $ref: '#/components/schemas/State'
              status:
                $ref: '#/components/schemas/Status'
              to_move:
                type: array
                items:
                  type: integer
                  minimum: 0
                description: The seats that may act, ascending; empty unless playing.
              tournament:
                oneOf:
                - $ref: '#/components/schemas/MatchVenue'
                  description: Present for a tournament's game.
                - type: 'null'
              version:
                type: integer
                format: int32
                description: 1 at creation, and one more with each event.
                minimum: 0
              visibility:
                $ref: '#/components/schemas/Visibility'
                description: A tournament's game follows its event, whatever it began as.
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Player:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - id
            - name
            properties:
              bot:
                oneOf:
                - $ref: '#/components/schemas/BotLevel'
                  description: Present for a built-in opponent.
                - type: 'null'
              id:
                $ref: '#/components/schemas/PlayerId'
              name:
                type: string
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_QrCode:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - rows
            properties:
              rows:
                type: array
                items:
                  type: string
                description: A square of `1` for dark and `0` for light. Leave a light margin of four around it.
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_RatingChange:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - entry
            - at
            - rating
            - deviation
            - change
            properties:
              at:
                $ref: '#/components/schemas/Time'
              change:
                type: number
                format: double
              deviation:
                type: number
                format: double
              entry:
                type: integer
                format: int64
                description: The result's place in the results feed.
              match:
                oneOf:
                - $ref: '#/components/schemas/MatchId'
                  description: Null if the match is unlisted and the caller did not play in it.
                - type: 'null'
              rating:
                type: number
                format: double
                description: The rating after the match.
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_ResultEntry:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Venue'
            - type: object
              required:
              - entry
              - match
              - game
              - seats
              - result
              - rated
              - finished_at
              properties:
                entry:
                  type: integer
                  format: int64
                  description: Rises in commit order.
                finished_at:
                  $ref: '#/components/schemas/Time'
                game:
                  $ref: '#/components/schemas/GameName'
                match:
                  oneOf:
                  - $ref: '#/components/schemas/MatchId'
                    description: Null for a game on a board, a forfeit or a correction.
                  - type: 'null'
                rated:
                  type: boolean
                result:
                  $ref: '#/components/schemas/MatchResult'
                  description: With no match, the reason is `entered` or `forfeit`.
                seats:
                  type: array
                  items:
                    $ref: '#/components/schemas/Player'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Round:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - tournament
            - number
            - tables
            - byes
            - bye_kinds
            properties:
              bye_kinds:
                type: array
                items:
                  $ref: '#/components/schemas/ByeKind'
                description: The kind of each of the `byes`.
              byes:
                type: array
                items:
                  $ref: '#/components/schemas/PlayerId'
                description: Everyone who sits this round out, by request too.
              number:
                type: integer
                minimum: 0
              tables:
                type: array
                items:
                  $ref: '#/components/schemas/Table'
              tournament:
                $ref: '#/components/schemas/TournamentId'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_SignInLink:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - entrant
            - name
            - link
            - code
            properties:
              code:
                $ref: '#/components/schemas/SignInCode'
                description: For a slip. It works on any device, until it is replaced.
              entrant:
                $ref: '#/components/schemas/PlayerId'
              link:
                type: string
                description: A path on this server, with a secret in its fragment. It works once.
              name:
                type: string
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_TokenInfo:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Device'
            - type: object
              required:
              - id
              - created_at
              - current
              properties:
                created_at:
                  $ref: '#/components/schemas/Time'
                current:
                  type: boolean
                  description: Whether this is the token that the request carries.
                id:
                  $ref: '#/components/schemas/TokenId'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Tournament:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/TournamentOptions'
            - type: object
              required:
              - id
              - status
              - revision
              - organiser
              - game
              - rules
              - rated
              - play
              - visibility
              - full_names
              - format
              - rounds
              - double
              - table_size
              - tiebreaks
              - keep_schools_apart
              - entrants
              - round
              - open_tables
              - groups
              - created_at
              properties:
                advances_at:
                  oneOf:
                  - $ref: '#/components/schemas/Time'
                    description: When it advances by itself.
                  - type: 'null'
                clock:
                  oneOf:
                  - $ref: '#/components/schemas/TimeControl'
                  - type: 'null'
                created_at:
                  $ref: '#/components/schemas/Time'
                double:
                  type: boolean
                entrants:
                  type: integer
                  description: How many have entered, withdrawn or not.
                  minimum: 0
                final:
                  oneOf:
                  - $ref: '#/components/schemas/TournamentId'
                  - type: 'null'
                format:
                  $ref: '#/components/schemas/TournamentFormat'
                full_names:
                  type: boolean
                  description: Whether strangers see its pupils' full names, rather than a first name and an initial.
                game:
                  $ref: '#/components/schemas/GameName'
                groups:
                  type: array
                  items:
                    $ref: '#/components/schemas/TournamentId'
                id:
                  $ref: '#/components/schemas/TournamentId'
                keep_schools_apart:
                  type: boolean
                open_tables:
                  type: array
                  items:
                    type: integer
                    minimum: 0
                  description: The tables of that round that have no result or are undecided.
                organiser:
                  $ref: '#/components/schemas/PlayerId'
                parent:
                  oneOf:
                  - $ref: '#/components/schemas/TournamentId'
                    description: The event that this is a group or the final of.
                  - type: 'null'
                play:
                  $ref: '#/components/schemas/Play'
                rated:
                  type: boolean
                revision:
                  type: integer
                  format: int32
                  description: Rises with every change to it, its groups and its final.
                  minimum: 0
                round:
                  type: integer
                  description: The latest round's number, or 0.
                  minimum: 0
                rounds:
                  type: integer
                  description: The rounds that it has in all. Outside a Swiss this follows the field.
                  minimum: 0
                rules:
                  $ref: '#/components/schemas/Rules'
                  description: With every default filled in. `players` follows each table's size.
                stalled:
                  oneOf:
                  - $ref: '#/components/schemas/Stall'
                    description: Why it, or one of its groups or its final, cannot advance though `auto_advance` is on.
                  - type: 'null'
                status:
                  $ref: '#/components/schemas/TournamentStatus'
                table_size:
                  type: integer
                  minimum: 0
                tiebreaks:
                  type: array
                  items:
                    $ref: '#/components/schemas/Tiebreak'
                visibility:
                  $ref: '#/components/schemas/Visibility'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_TournamentChange:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/TournamentChangeBody'
            - type: object
              required:
              - revision
              - at
              properties:
                at:
                  $ref: '#/components/schemas/Time'
                by:
                  oneOf:
                  - $ref: '#/components/schemas/PlayerId'
                    description: Null if the server made it.
                  - type: 'null'
                revision:
                  type: integer
                  format: int32
                  description: The revision that the change led to.
                  minimum: 0
            description: A change in its place in a tournament's log.
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Webhook:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - id
            - url
            - events
            - created_at
            properties:
              created_at:
                $ref: '#/components/schemas/Time'
              disabled_at:
                oneOf:
                - $ref: '#/components/schemas/Time'
                  description: When the receiver answered 410 Gone. Nothing is sent after that.
                - type: 'null'
              events:
                type: array
                items:
                  $ref: '#/components/schemas/WebhookEvent'
              id:
                $ref: '#/components/schemas/WebhookId'
              tournament:
                oneOf:
                - $ref: '#/components/schemas/TournamentId'
                - type: 'null'
              url:
                type: string
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Placement:
      type: object
      description: Where in a tournament a match is played.
      required:
      - id
      - round
      - table
      - no_show_ms
      properties:
        id:
          $ref: '#/components/schemas/TournamentId'
        no_show_ms:
          type: integer
          format: int64
          description: How long each seat has for its first move, from when it is first on turn.
        parent:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: The event, if the tournament is one of its groups or its final.
          - type: 'null'
        replaces_result:
          type: boolean
          description: Present if the table is played again because its result was cleared.
        round:
          type: integer
          minimum: 0
        table:
          type: integer
          minimum: 0
    Play:
      type: string
      description: '`online` creates a match for each table. On a `board`, organisers enter the results.'
      enum:
      - online
      - board
    Player:
      type: object
      required:
      - id
      - name
      properties:
        bot:
          oneOf:
          - $ref: '#/components/schemas/BotLevel'
            description: Present for a built-in opponent.
          - type: 'null'
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
    PlayerId:
      type: string
      format: uuid
    Position:
      type: object
      required:
      - game
      properties:
        game:
          $ref: '#/components/schemas/GameName'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Played from the start.
          maxItems: 2000
        preset:
          type:
          - string
          - 'null'
          description: A preset's name from `GET /games`, in place of `rules`.
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
            description: The game's defaults if left out.
          - type: 'null'
        seats:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
          description: Who played each move. By default it is the lowest seat on turn.
      additionalProperties: false
      examples:
      - game: slimetrail
        moves:
        - to: d4
    Preset:
      type: object
      required:
      - name
      - description
      - rules
      properties:
        description:
          type: string
        name:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
    Problem:
      allOf:
      - $ref: '#/components/schemas/Explanation'
      - type: object
        required:
        - type
        - title
        - status
        properties:
          status:
            type: integer
            format: int32
            minimum: 0
          title:
            type: string
          type:
            type: string
            description: 'Always `about:blank`: `code` tells problems apart.'
      description: An RFC 9457 problem document.
    Profile:
      type: object
      required:
      - id
      - name
      - erased
      - created_at
      - ratings
      properties:
        created_at:
          $ref: '#/components/schemas/Time'
        erased:
          type: boolean
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
          description: One for each game in which the player has a rated result.
    ProfileEdits:
      type: object
      description: A key that is left out stays as it is.
      properties:
        challenges:
          type:
          - boolean
          - 'null'
          description: Whether others may challenge you.
        name:
          type:
          - string
          - 'null'
          description: It shows in every match, past versions included.
          maxLength: 64
          minLength: 1
      additionalProperties: false
    QrCode:
      type: object
      required:
      - rows
      properties:
        rows:
          type: array
          items:
            type: string
          description: A square of `1` for dark and `0` for light. Leave a light margin of four around it.
    QrTexts:
      type: object
      required:
      - texts
      properties:
        texts:
          type: array
          items:
            type: string
          description: Each of up to 300 bytes.
          maxItems: 200
          minItems: 1
      additionalProperties: false
    Rating:
      type: object
      description: Glicko-2 from 1,500 for Slimetrail; Weng-Lin from 25 for Graphomic.
      required:
      - game
      - rating
      - deviation
      - score
      - wins
      - draws
      - losses
      properties:
        deviation:
          type: number
          format: double
          description: It grows with each day since the last rated match.
        draws:
          type: integer
          format: int32
        game:
          $ref: '#/components/schemas/GameName'
        losses:
          type: integer
          format: int32
        rating:
          type: number
          format: double
        score:
          type: number
          format: double
          description: 'What leaderboards sort by: the rating less two deviations, or three for Graphomic.'
        wins:
          type: integer
          format: int32
    RatingChange:
      type: object
      required:
      - entry
      - at
      - rating
      - deviation
      - change
      properties:
        at:
          $ref: '#/components/schemas/Time'
        change:
          type: number
          format: double
        deviation:
          type: number
          format: double
        entry:
          type: integer
          format: int64
          description: The result's place in the results feed.
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: Null if the match is unlisted and the caller did not play in it.
          - type: 'null'
        rating:
          type: number
          format: double
          description: The rating after the match.
    Record:
      type: object
      description: Everything needed to replay a match. An import needs only `game` and `actions`.
      required:
      - game
      - actions
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/RecordedAction'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
            description: 'For information: an import has no running clock, and is never rated.'
          - type: 'null'
        created_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        format_version:
          type:
          - integer
          - 'null'
          format: int32
          description: '1.'
          minimum: 0
        game:
          $ref: '#/components/schemas/GameName'
        id:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: The match that the record came from. An import gets an id of its own.
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordedPlayer'
          description: In seat order.
        rated:
          type:
          - boolean
          - 'null'
        result:
          oneOf:
          - $ref: '#/components/schemas/MatchResult'
            description: On import it must be what the actions lead to.
          - type: 'null'
        rules:
          oneOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        rules_version:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
      additionalProperties: false
    RecordedAction:
      type: object
      properties:
        at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        forced:
          type: boolean
          description: The server played the move, at a phase's deadline.
        move:
          oneOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
        seat:
          type:
          - integer
          - 'null'
          description: May be left out of a move when only one seat can act, and of a draw.
          minimum: 0
        type:
          $ref: '#/components/schemas/ActionType'
          description: '`move` if left out.'
      additionalProperties: false
    RecordedPlayer:
      type: object
      required:
      - name
      properties:
        id:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
          - type: 'null'
        name:
          type: string
      additionalProperties: false
    RecoveryCode:
      type: object
      required:
      - code
      - link
      properties:
        code:
          $ref: '#/components/schemas/SignInCode'
          description: It signs you in on any device, until it is replaced.
        link:
          type: string
          description: For a QR code. A path on this server, with a secret in its fragment. It works once.
    Removal:
      type: object
      required:
      - entrants
      properties:
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
          minItems: 1
      additionalProperties: false
    Report_CrosstableRow:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Standing'
            - type: object
              required:
              - line
              - rounds
              properties:
                line:
                  type: integer
                  description: The entrant's line in the sheet, from 1, by which the sheet names opponents.
                  minimum: 0
                rounds:
                  type: array
                  items:
                    $ref: '#/components/schemas/CrosstableCell'
        revision:
          type: integer
          format: int32
          description: The tournament's revision.
          minimum: 0
    Report_Entrant:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - id
            - name
            - withdrawn
            - hidden
            - on_roster
            - byes
            - tournament
            properties:
              byes:
                type: array
                items:
                  $ref: '#/components/schemas/ComingBye'
                description: Those asked for in rounds not yet paired.
              hidden:
                type: boolean
                description: Whether the organisers have hidden the name.
              id:
                $ref: '#/components/schemas/PlayerId'
                description: Also the id of the player who sits in this entrant's matches.
              name:
                type: string
              on_roster:
                type: boolean
                description: Whether this event's organisers entered them, and so can rename them, sign them in and erase them.
              rating:
                type:
                - integer
                - 'null'
                format: int32
                minimum: 0
              school:
                type:
                - string
                - 'null'
              tournament:
                $ref: '#/components/schemas/TournamentId'
                description: In an event with groups, the entrant's group or the final.
              withdrawn:
                type: boolean
        revision:
          type: integer
          format: int32
          description: The tournament's revision.
          minimum: 0
    Report_Round:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - tournament
            - number
            - tables
            - byes
            - bye_kinds
            properties:
              bye_kinds:
                type: array
                items:
                  $ref: '#/components/schemas/ByeKind'
                description: The kind of each of the `byes`.
              byes:
                type: array
                items:
                  $ref: '#/components/schemas/PlayerId'
                description: Everyone who sits this round out, by request too.
              number:
                type: integer
                minimum: 0
              tables:
                type: array
                items:
                  $ref: '#/components/schemas/Table'
              tournament:
                $ref: '#/components/schemas/TournamentId'
        revision:
          type: integer
          format: int32
          description: The tournament's revision.
          minimum: 0
    Report_SchoolStanding:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            type: object
            description: One school's place.
            required:
            - rank
            - school
            - points
            - entrants
            properties:
              entrants:
                type: integer
                description: How many entrants it has, whether or not they all count.
                minimum: 0
              points:
                type: number
                format: double
                description: The sum of the scores that count.
              rank:
                type: integer
                description: From 1. Schools with equal points share a rank.
                minimum: 0
              school:
                type: string
                description: The name, as its first entrant spells it.
        revision:
          type: integer
          format: int32
          description: The tournament's revision.
          minimum: 0
    Report_Standing:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - rank
            - entrant
            - name
            - points
            - tiebreaks
            - withdrawn
            - tournament
            properties:
              entrant:
                $ref: '#/components/schemas/PlayerId'
              name:
                type: string
              points:
                type: number
                format: double
              rank:
                type: integer
                description: Shared by entrants whom nothing separates.
                minimum: 0
              school:
                type:
                - string
                - 'null'
              tiebreaks:
                type: object
                description: By name, in the order in which they apply.
                additionalProperties:
                  type: number
                  format: double
                propertyNames:
                  type: string
              tournament:
                $ref: '#/components/schemas/TournamentId'
                description: 'Where the points were scored: in an event with groups, a group or the final.'
              withdrawn:
                type: boolean
        revision:
          type: integer
          format: int32
          description: The tournament's revision.
          minimum: 0
    Report_TournamentGame:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - tournament
            - round
            - table
            - seats
            - result
            - matches
            properties:
              matches:
                type: array
                items:
                  $ref: '#/components/schemas/MatchId'
              result:
                $ref: '#/components/schemas/TableResult'
                description: As it counts now, after any correction.
              round:
                type: integer
                minimum: 0
              seats:
                type: array
                items:
                  $ref: '#/components/schemas/Player'
              table:
                type: integer
                minimum: 0
              tournament:
                $ref: '#/components/schemas/TournamentId'
        revision:
          type: integer
          format: int32
          description: The tournament's revision.
          minimum: 0
    RequestedBye:
      type: string
      description: What a requested bye is worth.
      enum:
      - zero
      - half
    ResultEntry:
      allOf:
      - $ref: '#/components/schemas/Venue'
      - type: object
        required:
        - entry
        - match
        - game
        - seats
        - result
        - rated
        - finished_at
        properties:
          entry:
            type: integer
            format: int64
            description: Rises in commit order.
          finished_at:
            $ref: '#/components/schemas/Time'
          game:
            $ref: '#/components/schemas/GameName'
          match:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
              description: Null for a game on a board, a forfeit or a correction.
            - type: 'null'
          rated:
            type: boolean
          result:
            $ref: '#/components/schemas/MatchResult'
            description: With no match, the reason is `entered` or `forfeit`.
          seats:
            type: array
            items:
              $ref: '#/components/schemas/Player'
    Review:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SlimetrailReviewedMove'
          description: One for each move, in order.
    Round:
      type: object
      required:
      - tournament
      - number
      - tables
      - byes
      - bye_kinds
      properties:
        bye_kinds:
          type: array
          items:
            $ref: '#/components/schemas/ByeKind'
          description: The kind of each of the `byes`.
        byes:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
          description: Everyone who sits this round out, by request too.
        number:
          type: integer
          minimum: 0
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        tournament:
          $ref: '#/components/schemas/TournamentId'
    RoundOutcome:
      type: string
      description: How a round went for one entrant.
      enum:
      - open
      - win
      - shared_win
      - draw
      - loss
      - forfeit_win
      - forfeit_loss
      - allocated_bye
      - half_bye
      - zero_bye
      - rest
      - absent
    Rules:
      anyOf:
      - $ref: '#/components/schemas/SlimetrailRules'
      - $ref: '#/components/schemas/GraphomicRules'
    SchoolStanding:
      type: object
      description: One school's place.
      required:
      - rank
      - school
      - points
      - entrants
      properties:
        entrants:
          type: integer
          description: How many entrants it has, whether or not they all count.
          minimum: 0
        points:
          type: number
          format: double
          description: The sum of the scores that count.
        rank:
          type: integer
          description: From 1. Schools with equal points share a rank.
          minimum: 0
        school:
          type: string
          description: The name, as its first entrant spells it.
    SeatChoice:
      oneOf:
      - type: integer
        minimum: 0
      - $ref: '#/components/schemas/SeatWord'
    SeatRequest:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          description: Needed only by a player who holds several seats.
          minimum: 0
      additionalProperties: false
    SeatWord:
      type: string
      description: '`all` is hot-seat play, and `none` hosts a match for others. Both are for creation only.'
      enum:
      - random
      - all
      - none
    Seek:
      type: object
      required:
      - id
      - status
      - expires_at
      properties:
        expires_at:
          $ref: '#/components/schemas/Time'
          description: When the seek is given up, if it is still waiting.
        id:
          $ref: '#/components/schemas/SeekId'
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: Null until paired.
          - type: 'null'
        status:
          type: string
          description: '`waiting`, `paired` or `expired`.'
    SeekId:
      type: string
      format: uuid
    ServerInfo:
      type: object
      required:
      - version
      - sign_up
      properties:
        sign_up:
          type: string
          description: '`open`, or `closed` if only those with a sign-in code get in.'
        version:
          type: string
    ServerMessage:
      oneOf:
      - type: object
        description: The match as it stands; diffs follow.
        required:
        - match
        - type
        properties:
          match:
            $ref: '#/components/schemas/Match'
          type:
            type: string
            enum:
            - snapshot
      - type: object
        description: One committed event. Diffs come in order, with no gap and no repeat.
        required:
        - match
        - version
        - event
        - patch
        - type
        properties:
          event:
            $ref: '#/components/schemas/Event'
          match:
            $ref: '#/components/schemas/MatchId'
          patch:
            type: array
            items:
              type: object
            description: 'RFC 6902: turns the previous version of the match into this one.'
          type:
            type: string
            enum:
            - diff
          version:
            type: integer
            format: int32
            minimum: 0
      - type: object
        required:
        - player
        - type
        properties:
          player:
            $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - authenticated
      - allOf:
        - $ref: '#/components/schemas/Ack'
          description: The request with this `id` is committed.
        - type: object
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - ack
        description: The request with this `id` is committed.
      - allOf:
        - $ref: '#/components/schemas/Explanation'
        - type: object
          properties:
            id:
              type:
              - string
              - 'null'
            match:
              oneOf:
              - $ref: '#/components/schemas/MatchId'
              - type: 'null'
            retry_after:
              type:
              - integer
              - 'null'
              format: int64
              description: Seconds until the same request may succeed.
              minimum: 0
        - type: object
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - error
      - type: object
        required:
        - match
        - version
        - items
        - type
        properties:
          items:
            type: array
            items:
              $ref: '#/components/schemas/Move'
          match:
            $ref: '#/components/schemas/MatchId'
          seat:
            type:
            - integer
            - 'null'
            minimum: 0
          type:
            type: string
            enum:
            - legal_moves
          version:
            type: integer
            format: int32
            minimum: 0
      - type: object
        description: The server's time, against which to draw clocks.
        required:
        - time
        - type
        properties:
          time:
            $ref: '#/components/schemas/Time'
          type:
            type: string
            enum:
            - pong
      - type: object
        description: Who is connected to a match, on any node.
        required:
        - match
        - online
        - spectators
        - type
        properties:
          match:
            $ref: '#/components/schemas/MatchId'
          online:
            type: array
            items:
              type: boolean
            description: For each seat, whether its player is connected.
          spectators:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - presence
      - type: object
        description: 'The feed is on: nothing that happens from now on is missed.'
        required:
        - feed
        - type
        properties:
          feed:
            $ref: '#/components/schemas/Feed'
          type:
            type: string
            enum:
            - subscribed
      - type: object
        description: 'A seat is kept for you: join or decline.'
        required:
        - match
        - type
        properties:
          match:
            $ref: '#/components/schemas/Match'
          type:
            type: string
            enum:
            - challenged
      - type: object
        required:
        - match
        - type
        properties:
          match:
            $ref: '#/components/schemas/Match'
          type:
            type: string
            enum:
            - match_started
      - type: object
        description: One of your seats can act.
        required:
        - match
        - seats
        - type
        properties:
          match:
            $ref: '#/components/schemas/Match'
          seats:
            type: array
            items:
              type: integer
              minimum: 0
          type:
            type: string
            enum:
            - your_turn
      - type: object
        description: One of your matches finished or was aborted.
        required:
        - match
        - type
        properties:
          match:
            $ref: '#/components/schemas/Match'
          type:
            type: string
            enum:
            - match_ended
      - type: object
        description: The public lobbies, newest first; changes follow.
        required:
        - items
        - type
        properties:
          items:
            type: array
            items:
              $ref: '#/components/schemas/Lobby'
          type:
            type: string
            enum:
            - lobbies
      - type: object
        description: A lobby opened or changed.
        required:
        - lobby
        - type
        properties:
          lobby:
            $ref: '#/components/schemas/Lobby'
          type:
            type: string
            enum:
            - lobby
      - type: object
        description: A lobby left the list.
        required:
        - match
        - type
        properties:
          match:
            $ref: '#/components/schemas/MatchId'
          type:
            type: string
            enum:
            - lobby_closed
      - type: object
        description: 'How a tournament stands: on subscribing, and again after changes.'
        required:
        - tournament
        - leaders
        - type
        properties:
          leaders:
            type: array
            items:
              $ref: '#/components/schemas/Standing'
            description: The first hundred of the standings.
          tournament:
            $ref: '#/components/schemas/Tournament'
          type:
            type: string
            enum:
            - tournament
      description: A message from the server, in a text frame. Clients ignore types that they don't know.
    ServerTime:
      type: object
      required:
      - time
      properties:
        time:
          $ref: '#/components/schemas/Time'
    Setup:
      type: object
      description: Everything that is settled when a match is created.
      required:
      - game
      - rules
      - rules_version
      - visibility
      - rated
      - seats
      - reserved
      - imported
      properties:
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        creator:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: Null if the server paired the players.
          - type: 'null'
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up, if it is still open.
          - type: 'null'
        game:
          $ref: '#/components/schemas/GameName'
        imported:
          type: boolean
        move_limit_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: How long a seat on turn may go without moving.
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
          description: For each seat, the player that it is kept for.
        rules:
          $ref: '#/components/schemas/Rules'
        rules_version:
          type: integer
          format: int32
          minimum: 0
        seats:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
          description: Who sits where from the start.
        tournament:
          oneOf:
          - $ref: '#/components/schemas/Placement'
          - type: 'null'
        visibility:
          $ref: '#/components/schemas/Visibility'
    SignIn:
      type: object
      description: Has one of the two keys.
      properties:
        code:
          oneOf:
          - $ref: '#/components/schemas/SignInCode'
          - type: 'null'
        link:
          oneOf:
          - $ref: '#/components/schemas/SignInCode'
            description: What follows a link's `#`. `code` takes that too, but here a lasting code is refused.
          - type: 'null'
      additionalProperties: false
    SignInCode:
      type: string
      description: A secret that `POST /sign-in` exchanges for a token. Case, spaces and dashes do not matter.
    SignInLink:
      type: object
      required:
      - entrant
      - name
      - link
      - code
      properties:
        code:
          $ref: '#/components/schemas/SignInCode'
          description: For a slip. It works on any device, until it is replaced.
        entrant:
          $ref: '#/components/schemas/PlayerId'
        link:
          type: string
          description: A path on this server, with a secret in its fragment. It works once.
        name:
          type: string
    SignOut:
      type: object
      properties:
        key:
          oneOf:
          - $ref: '#/components/schemas/SignOutKey'
            description: Signs out the token that it belongs to, in place of the request's own.
          - type: 'null'
      additionalProperties: false
    SignOutKey:
      type: string
      format: uuid
      description: Signs one token out, and can do nothing else.
    SignOutOutlook:
      type: object
      description: What signing out would leave a player.
      required:
      - key
      - other_tokens
      - is_on_roster
      - has_recovery_code
      - sole_organiser_of
      properties:
        has_recovery_code:
          type: boolean
        is_on_roster:
          type: boolean
          description: Whether an organiser entered the player, and so can give them a slip.
        key:
          $ref: '#/components/schemas/SignOutKey'
        other_tokens:
          type: integer
          format: int64
          description: The player's other tokens.
        sole_organiser_of:
          type: integer
          format: int64
          description: The events that nobody else organises.
    SignUp:
      type: object
      properties:
        school:
          type:
          - string
          - 'null'
          maxLength: 120
      additionalProperties: false
    SkipReason:
      type: string
      description: A `note` is any row that is not an entrant, such as a credit line or a total.
      enum:
      - note
      - already_entered
    SkippedRow:
      type: object
      required:
      - row
      - text
      - reason
      properties:
        reason:
          $ref: '#/components/schemas/SkipReason'
        row:
          type: integer
          description: As a spreadsheet shows it, or the place in a JSON list. Both count from 1.
          minimum: 0
        text:
          type: string
    SlimetrailAnalysedMove:
      type: object
      description: A legal move and its result for the player who makes it.
      required:
      - move
      - outcome
      properties:
        move:
          $ref: '#/components/schemas/SlimetrailMove'
          description: The move.
        outcome:
          $ref: '#/components/schemas/SlimetrailVerdict'
          description: Its result.
    SlimetrailAnalysis:
      type: object
      description: A position and its moves, judged for the player to move.
      required:
      - outcome
      - moves
      properties:
        best:
          oneOf:
          - $ref: '#/components/schemas/SlimetrailMove'
            description: |-
              A move that achieves `outcome`, or the most promising one if that is a loss or unknown.
              There is none once the game is over.
          - type: 'null'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/SlimetrailAnalysedMove'
          description: Every legal move.
        outcome:
          $ref: '#/components/schemas/SlimetrailVerdict'
          description: The position's result. Once the game is over, it is for the seat that would be next.
    SlimetrailBoard:
      oneOf:
      - type: object
        description: 'Cells touch along sides and at corners: 8 neighbours.'
        required:
        - type
        - width
        - height
        properties:
          height:
            type: integer
            description: The number of ranks.
            maximum: 26
            minimum: 2
          type:
            type: string
            enum:
            - square
          width:
            type: integer
            description: The number of files.
            maximum: 26
            minimum: 2
        additionalProperties: false
      - type: object
        description: 'Cells touch along sides only: 4 neighbours.'
        required:
        - type
        - width
        - height
        properties:
          height:
            type: integer
            description: The number of ranks.
            maximum: 26
            minimum: 2
          type:
            type: string
            enum:
            - orthogonal
          width:
            type: integer
            description: The number of files.
            maximum: 26
            minimum: 2
        additionalProperties: false
      - type: object
        description: A rhombus of hexagons, with `a1` in an obtuse corner.
        required:
        - type
        - width
        - height
        properties:
          height:
            type: integer
            description: The number of ranks.
            maximum: 26
            minimum: 2
          type:
            type: string
            enum:
            - hex
          width:
            type: integer
            description: The number of files.
            maximum: 26
            minimum: 2
        additionalProperties: false
      - type: object
        description: Any connected graph of up to 1,024 vertices.
        required:
        - type
        - edges
        properties:
          edges:
            type: array
            items:
              type: array
              items:
                type: string
                maxLength: 32
                minLength: 1
              maxItems: 2
              minItems: 2
              uniqueItems: true
            description: Each undirected edge once, as the names of its ends. Names hold no control character.
            maxItems: 8192
            minItems: 1
            uniqueItems: true
          positions:
            type: object
            description: Where to draw some or all of the vertices, as `[x, y]` by name.
            additionalProperties:
              type: array
              items:
                type: number
              maxItems: 2
              minItems: 2
            propertyNames:
              type: string
              maxLength: 32
              minLength: 1
            maxProperties: 1024
          type:
            type: string
            enum:
            - graph
        additionalProperties: false
      description: A grid, with `a1` at bottom left, or a graph.
    SlimetrailGeometry:
      type: object
      description: The vertices with their places, and the edges between them.
      required:
      - vertices
      - edges
      properties:
        edges:
          type: array
          items:
            type: array
            items:
              type: string
              maxLength: 32
              minLength: 1
            maxItems: 2
            minItems: 2
            uniqueItems: true
          description: Each undirected edge once, as the names of its ends. Names hold no control character.
          maxItems: 8192
          minItems: 1
          uniqueItems: true
        vertices:
          type: array
          items:
            $ref: '#/components/schemas/SlimetrailVertex'
          description: 'Every vertex: by file and then rank on a grid, and by name on a graph.'
          maxItems: 1024
          minItems: 3
    SlimetrailMove:
      type: object
      description: A step of the token to an adjacent vertex.
      required:
      - to
      properties:
        to:
          type: string
          description: The destination. On a grid either letter case will do.
          examples:
          - d4
          maxLength: 32
          minLength: 1
      additionalProperties: false
    SlimetrailReviewedMove:
      type: object
      description: A move that was played, with its player's prospects on either side of it.
      required:
      - seat
      - move
      - before
      - after
      - threw_away_win
      properties:
        after:
          $ref: '#/components/schemas/SlimetrailVerdict'
          description: That seat's result after it.
        before:
          $ref: '#/components/schemas/SlimetrailVerdict'
          description: That seat's result before the move.
        better:
          oneOf:
          - $ref: '#/components/schemas/SlimetrailMove'
            description: A move that would have kept a win which this one threw away.
          - type: 'null'
        move:
          $ref: '#/components/schemas/SlimetrailMove'
          description: The move.
        seat:
          type: integer
          description: Who played it.
          minimum: 0
        threw_away_win:
          type: boolean
          description: Whether it is proved that the seat had a win before the move, and none after.
    SlimetrailRules:
      type: object
      description: A game's set-up. On a grid every key has a default; a graph needs `start` and `goals`.
      properties:
        board:
          $ref: '#/components/schemas/SlimetrailBoard'
          description: The vertices and edges.
          default:
            height: 7
            type: square
            width: 7
        goals:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: string
              maxLength: 32
              minLength: 1
            maxItems: 1024
            minItems: 1
            uniqueItems: true
          description: One list of vertices for each seat. A graph needs them. On a grid they default to `a1` and the far corner.
          maxItems: 2
          minItems: 2
        slime:
          type: array
          items:
            type: string
            maxLength: 32
            minLength: 1
          description: Vertices that are slimed before the first move.
          default: []
          maxItems: 1024
          minItems: 0
          uniqueItems: true
        start:
          type:
          - string
          - 'null'
          description: 'The token''s first vertex. A graph needs it. On a grid it defaults to the cell up and right of the centre: `e5` on 7×7.'
          maxLength: 32
          minLength: 1
        variant:
          $ref: '#/components/schemas/SlimetrailVariant'
          description: Which moves are legal, and what being blocked means.
          default: classic
      additionalProperties: false
    SlimetrailState:
      type: object
      description: What the moves so far have done to the board.
      required:
      - token
      - slime
      properties:
        slime:
          type: array
          items:
            type: string
            maxLength: 32
            minLength: 1
          description: The slimed vertices, oldest first, starting with the set-up's own.
          maxItems: 1024
          minItems: 0
          uniqueItems: true
        token:
          type: string
          description: The token's vertex.
          maxLength: 32
          minLength: 1
    SlimetrailVariant:
      type: string
      description: Which moves are legal, and what happens to a player who has none.
      enum:
      - classic
      - strict
      - rastros
      - taylor
    SlimetrailVerdict:
      type: string
      description: What perfect play gives one player. Anything but `Unknown` is proved.
      enum:
      - win
      - loss
      - draw
      - unknown
    SlimetrailVertex:
      type: object
      description: A vertex and where to draw it.
      required:
      - name
      - x
      - y
      properties:
        name:
          type: string
          description: The name that moves and states use.
          maxLength: 32
          minLength: 1
        x:
          type: number
          format: double
          description: Grows to the right.
        y:
          type: number
          format: double
          description: Grows upward.
    Stall:
      type: object
      description: 'Why a tournament cannot advance by itself: the refusal that pairing by hand would get.'
      required:
      - code
      - detail
      properties:
        code:
          type: string
        detail:
          type: string
        params:
          type:
          - object
          - 'null'
          additionalProperties: {}
          propertyNames:
            type: string
        reason:
          type:
          - string
          - 'null'
          description: Left out of a stall that was stored before refusals had reasons, as is `params`.
    Standing:
      type: object
      required:
      - rank
      - entrant
      - name
      - points
      - tiebreaks
      - withdrawn
      - tournament
      properties:
        entrant:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        points:
          type: number
          format: double
        rank:
          type: integer
          description: Shared by entrants whom nothing separates.
          minimum: 0
        school:
          type:
          - string
          - 'null'
        tiebreaks:
          type: object
          description: By name, in the order in which they apply.
          additionalProperties:
            type: number
            format: double
          propertyNames:
            type: string
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: 'Where the points were scored: in an event with groups, a group or the final.'
        withdrawn:
          type: boolean
    StartedGame:
      type: object
      required:
      - table
      - match
      properties:
        match:
          $ref: '#/components/schemas/MatchId'
        table:
          type: integer
          minimum: 0
    State:
      anyOf:
      - $ref: '#/components/schemas/SlimetrailState'
      - $ref: '#/components/schemas/GraphomicPosition'
    Status:
      type: string
      description: A lobby is a match that is `open`.
      enum:
      - open
      - playing
      - finished
      - aborted
    Swap:
      type: object
      required:
      - entrants
      properties:
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
          description: They exchange seats, tables, or a table and the bye.
          maxItems: 2
          minItems: 2
      additionalProperties: false
    Table:
      type: object
      required:
      - number
      - entrants
      - matches
      - undecided
      properties:
        entered_by:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: The organiser whose result stands. Null if there is none, or if the server gave it.
          - type: 'null'
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
          description: In seat order.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/MatchId'
          description: 'Online: the table''s match, and then any replays.'
        number:
          type: integer
          minimum: 0
        result:
          oneOf:
          - $ref: '#/components/schemas/TableResult'
          - type: 'null'
        undecided:
          type: boolean
          description: A knockout table with a draw or a shared win, which a replay or an organiser must settle.
    TableResult:
      type: object
      description: How a game ended.
      required:
      - winners
      properties:
        forfeit:
          type: boolean
          description: Whether the game went unplayed, because everyone but the winners was absent.
        out:
          type: array
          items:
            type: integer
            minimum: 0
          description: 'In a draw, the seats that take no share: they were absent, resigned or ran out of time.'
        winners:
          type: array
          items:
            type: integer
            minimum: 0
          description: The winning seats. None is a draw or, with `forfeit`, a forfeit by everyone.
      additionalProperties: false
    Tiebreak:
      type: string
      description: A way to order entrants with equal points, under its FIDE name.
      enum:
      - BH
      - BH/C1
      - BH/M1
      - SB
      - DE
      - WIN
      - PS
    TiesAtCut:
      type: string
      description: '`all` promotes everyone who is tied, and `seed` the higher seeds.'
      enum:
      - all
      - seed
    Time:
      type: string
      format: date-time
      description: An RFC 3339 time in UTC.
    TimeControl:
      type: object
      description: |-
        Either `initial_ms` with `increment_ms`, for Slimetrail and for Graphomic in seat order, or
        `phase_ms`, for Graphomic in free order.
      properties:
        increment_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: Added to a player's time when their turn ends. 0 if left out.
          maximum: 2592000000
          minimum: 0
        initial_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: Each player's time at the start.
          maximum: 2592000000
          minimum: 1
        phase_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: The length of each phase.
          maximum: 2592000000
          minimum: 100
      additionalProperties: false
    Token:
      type: string
      description: 'A secret for `Authorization: Bearer`. It is shown once.'
    TokenId:
      type: string
      format: uuid
    TokenInfo:
      allOf:
      - $ref: '#/components/schemas/Device'
      - type: object
        required:
        - id
        - created_at
        - current
        properties:
          created_at:
            $ref: '#/components/schemas/Time'
          current:
            type: boolean
            description: Whether this is the token that the request carries.
          id:
            $ref: '#/components/schemas/TokenId'
    Tournament:
      allOf:
      - $ref: '#/components/schemas/TournamentOptions'
      - type: object
        required:
        - id
        - status
        - revision
        - organiser
        - game
        - rules
        - rated
        - play
        - visibility
        - full_names
        - format
        - rounds
        - double
        - table_size
        - tiebreaks
        - keep_schools_apart
        - entrants
        - round
        - open_tables
        - groups
        - created_at
        properties:
          advances_at:
            oneOf:
            - $ref: '#/components/schemas/Time'
              description: When it advances by itself.
            - type: 'null'
          clock:
            oneOf:
            - $ref: '#/components/schemas/TimeControl'
            - type: 'null'
          created_at:
            $ref: '#/components/schemas/Time'
          double:
            type: boolean
          entrants:
            type: integer
            description: How many have entered, withdrawn or not.
            minimum: 0
          final:
            oneOf:
            - $ref: '#/components/schemas/TournamentId'
            - type: 'null'
          format:
            $ref: '#/components/schemas/TournamentFormat'
          full_names:
            type: boolean
            description: Whether strangers see its pupils' full names, rather than a first name and an initial.
          game:
            $ref: '#/components/schemas/GameName'
          groups:
            type: array
            items:
              $ref: '#/components/schemas/TournamentId'
          id:
            $ref: '#/components/schemas/TournamentId'
          keep_schools_apart:
            type: boolean
          open_tables:
            type: array
            items:
              type: integer
              minimum: 0
            description: The tables of that round that have no result or are undecided.
          organiser:
            $ref: '#/components/schemas/PlayerId'
          parent:
            oneOf:
            - $ref: '#/components/schemas/TournamentId'
              description: The event that this is a group or the final of.
            - type: 'null'
          play:
            $ref: '#/components/schemas/Play'
          rated:
            type: boolean
          revision:
            type: integer
            format: int32
            description: Rises with every change to it, its groups and its final.
            minimum: 0
          round:
            type: integer
            description: The latest round's number, or 0.
            minimum: 0
          rounds:
            type: integer
            description: The rounds that it has in all. Outside a Swiss this follows the field.
            minimum: 0
          rules:
            $ref: '#/components/schemas/Rules'
            description: With every default filled in. `players` follows each table's size.
          stalled:
            oneOf:
            - $ref: '#/components/schemas/Stall'
              description: Why it, or one of its groups or its final, cannot advance though `auto_advance` is on.
            - type: 'null'
          status:
            $ref: '#/components/schemas/TournamentStatus'
          table_size:
            type: integer
            minimum: 0
          tiebreaks:
            type: array
            items:
              $ref: '#/components/schemas/Tiebreak'
          visibility:
            $ref: '#/components/schemas/Visibility'
    TournamentAdjustments:
      type: object
      description: The options to change; see `TournamentOptions`.
      properties:
        auto_advance:
          type:
          - boolean
          - 'null'
        break_ms:
          type:
          - integer
          - 'null'
          format: int64
          maximum: 2592000000
          minimum: 0
        co_organisers:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayerId'
          description: Replaces the list. Only the organiser may.
          maxItems: 500
        full_names:
          type:
          - boolean
          - 'null'
        name:
          type:
          - string
          - 'null'
          maxLength: 120
          minLength: 1
        no_show_ms:
          type:
          - integer
          - 'null'
          format: int64
          maximum: 2592000000
          minimum: 1000
        organiser:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: Hands the whole event over. Only the organiser may, who stays on only if named in `co_organisers`.
          - type: 'null'
        replays:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 0
        sign_up:
          type:
          - boolean
          - 'null'
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: For the whole event, with all its games.
          - type: 'null'
      additionalProperties: false
    TournamentChange:
      allOf:
      - $ref: '#/components/schemas/TournamentChangeBody'
      - type: object
        required:
        - revision
        - at
        properties:
          at:
            $ref: '#/components/schemas/Time'
          by:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
              description: Null if the server made it.
            - type: 'null'
          revision:
            type: integer
            format: int32
            description: The revision that the change led to.
            minimum: 0
      description: A change in its place in a tournament's log.
    TournamentChangeBody:
      oneOf:
      - type: object
        description: Always revision 1.
        required:
        - charter
        - options
        - type
        properties:
          charter:
            $ref: '#/components/schemas/TournamentCharter'
          options:
            $ref: '#/components/schemas/TournamentOptions'
          type:
            type: string
            enum:
            - created
      - type: object
        required:
        - options
        - type
        properties:
          options:
            $ref: '#/components/schemas/TournamentOptions'
          type:
            type: string
            enum:
            - adjusted
      - type: object
        required:
        - visibility
        - full_names
        - type
        properties:
          full_names:
            type: boolean
          type:
            type: string
            enum:
            - visibility_changed
          visibility:
            $ref: '#/components/schemas/Visibility'
      - type: object
        required:
        - organiser
        - type
        properties:
          organiser:
            $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - handed_over
      - type: object
        description: They cannot sign up, nor see the event if it is private.
        required:
        - player
        - type
        properties:
          player:
            $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - barred
      - type: object
        required:
        - player
        - type
        properties:
          player:
            $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - unbarred
      - type: object
        description: Their schools are gone, from the earlier changes too.
        required:
        - entrants
        - type
        properties:
          entrants:
            type: array
            items:
              $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - schools_erased
      - type: object
        required:
        - entrants
        - type
        properties:
          entrants:
            type: array
            items:
              $ref: '#/components/schemas/EnteredPlayer'
          type:
            type: string
            enum:
            - entered
      - type: object
        description: 'Before round 1: entries made by mistake, or finalists who no longer qualify.'
        required:
        - entrants
        - type
        properties:
          entrants:
            type: array
            items:
              $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - removed
      - type: object
        description: A name is the player's own, so a new one does not show here.
        required:
        - entrant
        - type
        properties:
          entrant:
            $ref: '#/components/schemas/EnteredPlayer'
          type:
            type: string
            enum:
            - entrant_edited
      - type: object
        required:
        - entrant
        - type
        properties:
          entrant:
            $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - withdrew
      - type: object
        required:
        - entrant
        - type
        properties:
          entrant:
            $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - returned
      - type: object
        required:
        - entrant
        - round
        - kind
        - type
        properties:
          entrant:
            $ref: '#/components/schemas/PlayerId'
          kind:
            $ref: '#/components/schemas/RequestedBye'
          round:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - bye_requested
      - type: object
        required:
        - entrant
        - round
        - type
        properties:
          entrant:
            $ref: '#/components/schemas/PlayerId'
          round:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - bye_cancelled
      - type: object
        description: 'Online: the holder of a bye was away. It scores nothing, unless they come to a later game.'
        required:
        - entrant
        - round
        - type
        properties:
          entrant:
            $ref: '#/components/schemas/PlayerId'
          round:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - bye_missed
      - type: object
        description: A final's seeds from the first down, each with where they come from.
        required:
        - entrants
        - origins
        - type
        properties:
          entrants:
            type: array
            items:
              $ref: '#/components/schemas/PlayerId'
          origins:
            type: array
            items:
              $ref: '#/components/schemas/FinalistOrigin'
          rounds:
            type:
            - integer
            - 'null'
            description: Present if a new seating changed the number of rounds of a Swiss.
            minimum: 0
          type:
            type: string
            enum:
            - seeded
      - type: object
        required:
        - round
        - tables
        - byes
        - type
        properties:
          byes:
            type: array
            items:
              $ref: '#/components/schemas/PlayerId'
          round:
            type: integer
            minimum: 0
          tables:
            type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/PlayerId'
          type:
            type: string
            enum:
            - paired
      - type: object
        required:
        - round
        - entrants
        - type
        properties:
          entrants:
            type: array
            items:
              $ref: '#/components/schemas/PlayerId'
          round:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - swapped
      - type: object
        description: Matches were created for tables of the latest round.
        required:
        - games
        - type
        properties:
          games:
            type: array
            items:
              $ref: '#/components/schemas/StartedGame'
          type:
            type: string
            enum:
            - games_started
      - type: object
        description: A result, or a correction. It has a `match` if that match gave it.
        required:
        - round
        - table
        - result
        - type
        properties:
          match:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
            - type: 'null'
          result:
            $ref: '#/components/schemas/TableResult'
          round:
            type: integer
            minimum: 0
          table:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - result
      - type: object
        required:
        - round
        - table
        - type
        properties:
          round:
            type: integer
            minimum: 0
          table:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - result_cleared
      - allOf:
        - $ref: '#/components/schemas/Stall'
          description: '`auto_advance` could not pair the next round. It tries again after any other change.'
        - type: object
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - stalled
        description: '`auto_advance` could not pair the next round. It tries again after any other change.'
      - type: object
        required:
        - groups
        - type
        properties:
          groups:
            type: array
            items:
              $ref: '#/components/schemas/TournamentId'
          type:
            type: string
            enum:
            - split
      - type: object
        description: Each group has the pairing in its own log.
        required:
        - round
        - type
        properties:
          round:
            type: integer
            minimum: 0
          type:
            type: string
            enum:
            - groups_paired
      - type: object
        required:
        - final
        - type
        properties:
          final:
            $ref: '#/components/schemas/TournamentId'
          type:
            type: string
            enum:
            - promoted
      - type: object
        required:
        - type
        properties:
          type:
            type: string
            enum:
            - finished
      - type: object
        description: All that is stored of a deleted tournament, so no client is shown it.
        required:
        - type
        properties:
          type:
            type: string
            enum:
            - deleted
    TournamentCharter:
      type: object
      description: What a tournament is created with. Only its organiser, its visibility and `full_names` can change.
      required:
      - organiser
      - game
      - rules
      - rated
      - play
      - visibility
      - settings
      properties:
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        full_names:
          type: boolean
          description: Whether strangers see its pupils' full names, rather than a first name and an initial.
        game:
          $ref: '#/components/schemas/GameName'
        organiser:
          $ref: '#/components/schemas/PlayerId'
        parent:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: The event that this is a group or the final of.
          - type: 'null'
        play:
          $ref: '#/components/schemas/Play'
        rated:
          type: boolean
        rules:
          $ref: '#/components/schemas/Rules'
          description: With every default filled in. `players` follows each table's size.
        settings:
          $ref: '#/components/schemas/TournamentSettings'
        visibility:
          $ref: '#/components/schemas/Visibility'
    TournamentFormat:
      type: string
      description: How entrants are paired.
      enum:
      - swiss
      - round_robin
      - knockout
    TournamentGame:
      type: object
      required:
      - tournament
      - round
      - table
      - seats
      - result
      - matches
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/MatchId'
        result:
          $ref: '#/components/schemas/TableResult'
          description: As it counts now, after any correction.
        round:
          type: integer
          minimum: 0
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        table:
          type: integer
          minimum: 0
        tournament:
          $ref: '#/components/schemas/TournamentId'
    TournamentId:
      type: string
      format: uuid
    TournamentOptions:
      type: object
      description: What organisers can change at any time.
      required:
      - name
      - co_organisers
      - sign_up
      - no_show_ms
      - auto_advance
      - break_ms
      - replays
      properties:
        auto_advance:
          type: boolean
          description: Whether a round is paired by itself once the one before is complete.
        break_ms:
          type: integer
          format: int64
          description: The pause before that.
        co_organisers:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        no_show_ms:
          type: integer
          format: int64
          description: How long an online entrant has for their first move and, with no clock, for every move.
        replays:
          type: integer
          description: How often an undecided online knockout table is replayed before it is left to the organiser.
          minimum: 0
        sign_up:
          type: boolean
          description: 'Whether people may enter themselves: anyone who knows the id or, if it is private, has its sign-up key.'
    TournamentSettings:
      type: object
      description: The shape of an event. [`Tournament::new`](crate::Tournament::new) checks it.
      required:
      - format
      - double
      - table_size
      - tiebreaks
      - keep_schools_apart
      properties:
        double:
          type: boolean
          description: Whether a round robin is played twice, with seats reversed.
        format:
          $ref: '#/components/schemas/TournamentFormat'
          description: How entrants are paired.
        keep_schools_apart:
          type: boolean
          description: Whether a Swiss avoids seating schoolmates together.
        rounds:
          type:
          - integer
          - 'null'
          description: |-
            The number of rounds, which a Swiss needs. In other formats the size of the field decides,
            and a number given here is dropped.
          minimum: 0
        table_size:
          type: integer
          description: The seats wanted at each table.
          minimum: 0
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/Tiebreak'
          description: The tie-breaks, in the order in which they apply.
      additionalProperties: false
    TournamentStatus:
      type: string
      description: A tournament is `open` until it is paired or split into groups.
      enum:
      - open
      - playing
      - finished
    Venue:
      type: object
      description: Present for a tournament's game.
      properties:
        out:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: In a draw, the seats that take no share.
        parent:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: The event, if the tournament is one of its groups or its final.
          - type: 'null'
        round:
          type:
          - integer
          - 'null'
          format: int32
        supersedes:
          type:
          - integer
          - 'null'
          format: int64
          description: The entry that this one corrects.
        table:
          type:
          - integer
          - 'null'
          format: int32
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
          - type: 'null'
    Visibility:
      type: string
      description: |-
        What is `unlisted` is readable by id, but in no list, feed or export for strangers. What is
        `private` exists only for its organisers and players, and for whoever holds its watch key.
      enum:
      - public
      - unlisted
      - private
    Warning:
      type: object
      description: Says why a set-up, though allowed, makes a poor game.
      required:
      - code
      - detail
      properties:
        code:
          type: string
        detail:
          type: string
    Webhook:
      type: object
      required:
      - id
      - url
      - events
      - created_at
      properties:
        created_at:
          $ref: '#/components/schemas/Time'
        disabled_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the receiver answered 410 Gone. Nothing is sent after that.
          - type: 'null'
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
        id:
          $ref: '#/components/schemas/WebhookId'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
          - type: 'null'
        url:
          type: string
    WebhookEvent:
      type: string
      enum:
      - match.finished
      - round.finished
      - tournament.finished
    WebhookId:
      type: string
      format: uuid
  responses:
    Problem4XX:
      description: 'A problem: 400 `invalid_json`, 400 `invalid_text`, 400 `invalid_path`, 400 `invalid_query`, 400 `invalid_header`, 400 `not_a_websocket`, 401 `missing_token`, 401 `invalid_token`, 403 `not_seated`, 403 `not_your_seat`, 403 `not_creator`, 403 `not_invited`, 403 `analysis_off`, 403 `analysis_in_play`, 403 `seat_reserved`, 403 `not_organiser`, 403 `not_your_entrant`, 403 `sign_up_closed`, 403 `host_not_allowed`, 403 `not_approachable`, 403 `not_for_pupils`, 403 `barred`, 403 `banned`, 404 `unknown_route`, 404 `unknown_match`, 404 `unknown_version`, 404 `unknown_player`, 404 `unknown_token`, 404 `unknown_code`, 404 `unknown_seek`, 404 `no_board`, 404 `no_review`, 404 `no_code`, 404 `unknown_tournament`, 404 `unknown_entrant`, 404 `unknown_round`, 404 `unknown_table`, 404 `unknown_bye`, 404 `unknown_webhook`, 404 `no_key`, 405 `method_not_allowed`, 408 `request_timeout`, 409 `not_your_turn`, 409 `stale_version`, 409 `match_full`, 409 `match_over`, 409 `match_not_started`, 409 `match_started`, 409 `match_not_finished`, 409 `seat_taken`, 409 `already_resigned`, 409 `too_late_to_abort`, 409 `draw_already_offered`, 409 `no_draw_offer`, 409 `code_used`, 409 `code_expired`, 409 `own_challenge`, 409 `already_seeking`, 409 `already_paired`, 409 `last_token`, 409 `too_many_tokens`, 409 `already_authenticated`, 409 `tournament_over`, 409 `tournament_full`, 409 `entry_closed`, 409 `withdrawn`, 409 `not_withdrawn`, 409 `round_open`, 409 `round_out_of_order`, 409 `no_rounds_left`, 409 `rounds_left`, 409 `too_few_entrants`, 409 `no_pairing`, 409 `round_robin_too_large`, 409 `table_played`, 409 `bracket_moved_on`, 409 `split_into_groups`, 409 `cannot_split`, 409 `no_groups`, 409 `final_exists`, 409 `tournament_started`, 409 `tied_at_cut`, 409 `tournament_game`, 409 `too_many_webhooks`, 409 `result_conflict`, 409 `already_entered`, 409 `cursor_ahead`, 409 `too_many_blocks`, 409 `sole_organiser`, 413 `too_large`, 422 `invalid_request`, 422 `invalid_name`, 422 `invalid_rules`, 422 `invalid_clock`, 422 `invalid_seat`, 422 `invalid_invitation`, 422 `invalid_record`, 422 `illegal_move`, 422 `seat_required`, 422 `self_challenge`, 422 `hot_seat_unrated`, 422 `bots_unrated`, 422 `no_move_list`, 422 `idempotency_key_reused`, 422 `invalid_settings`, 422 `invalid_entrant`, 422 `invalid_roster`, 422 `invalid_result`, 422 `invalid_bye`, 422 `invalid_swap`, 422 `no_trf`, 429 `rate_limited`, 429 `too_many_guesses`, 429 `too_many_lobbies`, 429 `too_many_matches`, 429 `too_many_subscriptions`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem5XX:
      description: 'A problem: 500 `internal`, 503 `unavailable`, 503 `too_many_sockets`, 503 `shutting_down`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    token:
      type: http
      scheme: bearer
tags:
- name: Players
  description: Signing up, tokens and profiles
- name: Lobbies
  description: Getting into a match
- name: Play
  description: Moves, and other ways to end a match
- name: Matches
  description: Reading and watching. Only a private match needs a token or a key
- name: Results
  description: The results feed, ratings and records
- name: Analysis
  description: Who wins a position, and where a match was lost; no token needed
- name: Tournaments
  description: Events, their groups and finals
- name: Entrants
  description: Rosters, signing up, withdrawals, byes and links
- name: Rounds
  description: Pairing, swapping and results
- name: Reports
  description: Standings and more, as JSON, CSV, xlsx or TRF
- name: Keys
  description: Links to private events and matches
- name: Webhooks
  description: Being called when matches, rounds and tournaments finish
- name: Server
  description: Games, time, health and metrics
x-reasons:
  action_after_end: []
  action_needs_move: []
  action_needs_seat: []
  action_takes_no_move: []
  action_too_large:
  - most_kib
  - number
  adaptation_not_by_one:
  - delta
  adventurer_already_advanced: []
  adventurer_has_no_exit:
  - entity
  adventurer_needs_heaviest_edge:
  - entity
  - exits
  adventurer_too_late: []
  all_bots_entered: []
  all_seats_reserved: []
  already_authenticated: []
  already_entered:
  - count
  - listed
  - names
  already_fired: []
  already_seeking: []
  already_weakened: []
  ambiguous_firing:
  - best
  analysis_busy: []
  analysis_off: []
  banned: []
  barred: []
  binary_frame: []
  body_broke_off:
  - cause
  body_not_utf8:
  - cause
  body_too_large:
  - most_mib
  body_too_slow: []
  bot_in_rated_tournament: []
  bot_on_board: []
  bots_unrated: []
  bracket_paired_without_winner:
  - name
  - round
  bracket_size_fixed:
  - round
  bracket_winner_played_on:
  - name
  - round
  bye_needs_swiss: []
  bye_not_requested:
  - name
  - round
  bye_round_out_of_range:
  - least
  - most
  - round
  cannot_be_organiser:
  - id
  cannot_split: []
  challenge_not_taken:
  - id
  clock_needs_phases: []
  clock_needs_turns: []
  code_or_link: []
  coordinates_not_finite:
  - vertex
  cursor_ahead: []
  database_unavailable: []
  day_out_of_range: []
  default_start_is_goal:
  - vertex
  destination_not_adjacent:
  - to
  - token
  destination_not_on_board:
  - to
  destination_slimed:
  - to
  double_needs_round_robin:
  - key
  draw_already_offered: []
  duration_out_of_range:
  - key
  - least
  - most
  edge_count_out_of_range:
  - count
  - least
  - most
  edge_not_positive:
  - from
  - graph
  - to
  entrant_barred:
  - name
  entrant_detail_too_long:
  - key
  - most
  entrant_name_missing:
  - key
  entrant_not_withdrawn:
  - name
  entrant_rating_too_high:
  - key
  - most
  - rating
  entrant_withdrawn:
  - name
  entry_closed_by_draw: []
  event_needs_tournament: []
  final_exists: []
  final_settings_fixed: []
  final_started: []
  final_too_small: []
  first_round_paired: []
  flood_takes_no_edges: []
  forfeit_with_nobody_absent: []
  game_has_events_key: []
  game_has_no_phases: []
  game_over: []
  goal_list_count:
  - count
  - expected
  graph_not_connected:
  - other_vertex
  - vertex
  group_too_small:
  - key
  - least
  groups_finished: []
  host_not_allowed:
  - host
  hot_seat_unrated: []
  idempotency_key_length:
  - most
  idempotency_key_not_utf8: []
  idempotency_key_reused: []
  invited_to_other_seat:
  - seat
  invited_twice:
  - id
  item_already_moved:
  - item
  item_given_to_self: []
  item_holder_required: []
  item_name_control_character: []
  item_name_length:
  - least
  - most
  item_name_taken:
  - item
  item_not_in_shop:
  - holder
  - item
  item_not_yours:
  - holder
  - item
  item_unaffordable:
  - item
  - points
  - price
  join_code_expired: []
  join_code_length:
  - length
  - wanted
  join_code_not_yours: []
  join_code_used: []
  knockout_needs_single_winner: []
  last_token: []
  later_round_paired:
  - round
  list_empty: []
  list_too_long:
  - most
  lobby_not_for_you: []
  lobby_worn_out: []
  match_busy: []
  match_full: []
  match_in_play: []
  match_not_started: []
  match_over: []
  message_about_no_match: []
  method_not_allowed:
  - method
  metrics_off: []
  metrics_token_wrong: []
  missing_field:
  - field
  missing_token: []
  more_bots_than_seats: []
  more_invited_than_seats:
  - players
  - seats
  move_cuts_off_goals:
  - to
  move_list_empty: []
  name_of_a_bot: []
  name_on_roster: []
  no_board: []
  no_draw_offer: []
  no_first_move:
  - start
  no_goal_reachable:
  - start
  no_groups: []
  no_join_code: []
  no_key: []
  no_move_list: []
  no_path_from_shop: []
  no_path_to_shop: []
  no_positive_path:
  - to
  no_record_yet: []
  no_review: []
  no_rounds_left: []
  no_such_entity:
  - entity
  - most
  no_such_entrant:
  - entrant
  no_such_graph:
  - graph
  no_such_item: []
  no_such_table:
  - round
  - table
  no_time_to_replay: []
  none_named: []
  not_a_bearer_token: []
  not_a_cell:
  - word
  not_a_handshake:
  - cause
  - version
  not_a_list: []
  not_a_media_type: []
  not_a_webhook_url:
  - most
  not_an_object: []
  not_entered:
  - name
  not_invited: []
  not_organiser: []
  not_seated: []
  not_tied_at_cut:
  - name
  not_your_entrant:
  - id
  not_your_seat:
  - seat
  number_out_of_range:
  - key
  - least
  - most
  only_creator_cancels: []
  only_creator_seats_bots: []
  only_founder_deletes: []
  only_founder_names_organisers: []
  only_online_rated: []
  opponent_to_move:
  - to_move
  opponents_goal_closed:
  - to
  optional_rule_off:
  - rule
  organiser_not_barred: []
  other_seat_to_move:
  - seat
  - to_move
  out_of_range:
  - least
  - most
  - value
  own_challenge: []
  own_edge_forbidden:
  - from
  - to
  own_game_in_play: []
  pairing_entrant_left_out:
  - name
  pairing_entrant_not_due:
  - name
  pairing_entrant_repeated:
  - name
  pairing_entrant_unknown:
  - entrant
  pairing_has_no_table: []
  pairing_table_size:
  - count
  parameter_for_other_report: []
  play_has_begun:
  - id
  position_in_play: []
  pulse_edge_missing:
  - from
  - to
  pulse_edge_unreached:
  - from
  - to
  pulse_enters_twice:
  - entity
  pulse_misses_entity:
  - entity
  pulse_returns:
  - from
  - to
  pupil_in_public_lobby: []
  pupil_runs_no_event: []
  qr_texts_out_of_range:
  - most
  - most_bytes
  rate_limited:
  - quota
  record_has_too_many_actions:
  - most
  record_has_too_many_players:
  - most
  record_header_too_large:
  - most_mib
  record_players_miscounted:
  - players
  - seats
  record_result_differs:
  - claimed
  - reached
  record_version_unknown:
  - given
  - latest
  rematch_busy: []
  rematch_not_finished: []
  rematch_not_yours: []
  rematch_player_erased:
  - id
  rematch_unavoidable:
  - present
  - round
  remove_in_whole_event: []
  required_on_graph: []
  result_by_colleague:
  - name
  - round
  - table
  result_out_needs_draw: []
  result_seat_repeated:
  - seat
  result_seat_unknown:
  - most
  - seat
  review_not_finished: []
  roster_cell_control_character:
  - code_point
  - field
  - text
  roster_cell_not_text:
  - field
  - found
  roster_cell_too_long:
  - field
  - most
  - text
  roster_charset_unknown:
  - charset
  roster_columns_ambiguous:
  - column
  - field
  - label
  - other_column
  - other_label
  roster_delimiters_mixed:
  - delimiter
  - header_delimiter
  - text
  roster_empty: []
  roster_file_too_large:
  - most_mib
  roster_has_no_entrants: []
  roster_header_missing: []
  roster_header_sorted_in: []
  roster_name_missing:
  - text
  roster_name_missing_beside_non_text:
  - found
  roster_name_worded_like_note:
  - text
  roster_not_text:
  - charset
  roster_quote_unclosed:
  - text
  roster_rating_invalid:
  - least
  - most
  - text
  roster_rating_not_number:
  - found
  roster_row_set_apart_like_note:
  - text
  roster_row_wider_than_header:
  - delimiter
  - text
  roster_second_header: []
  roster_split_across_sheets:
  - other_sheet
  - text
  roster_too_many_cells:
  - most
  roster_too_many_entrants:
  - most
  roster_too_many_rows:
  - most
  roster_too_many_skipped_rows:
  - most
  round_already_paired:
  - round
  round_needs_more_entrants:
  - least
  - present
  round_not_paired:
  - round
  round_out_of_order:
  - given
  - next
  round_played:
  - round
  round_robin_table_too_large:
  - key
  - most
  round_robin_too_large:
  - entrants
  - most
  round_still_open:
  - round
  - tables
  rounds_left_to_play:
  - paired
  - planned
  rules_and_preset: []
  score_differs:
  - reached
  seat_already_resigned:
  - seat
  seat_for_each_move: []
  seat_has_passed:
  - phase
  - seat
  seat_has_resigned:
  - seat
  seat_neither_blue_nor_red:
  - seat
  seat_not_in_game:
  - seat
  seat_out_of_moves:
  - phase
  - seat
  seat_out_of_range:
  - last
  - seat
  seat_reserved:
  - seat
  seat_taken:
  - seat
  seat_without_goal:
  - seat
  seat_word_not_for_joining: []
  seek_already_paired: []
  self_block: []
  self_challenge: []
  server_fault: []
  server_sign_up_closed: []
  several_own_seats: []
  several_seats_on_turn: []
  shutting_down: []
  sign_out_whom: []
  sign_up_closed: []
  signed_out_or_erased: []
  slimetrail_seats_two: []
  socket_not_authenticated: []
  sole_organiser:
  - count
  split_into_groups: []
  stale_phase:
  - expected
  - phase
  stale_version:
  - expected
  - version
  start_already_won:
  - seat
  start_matrix_count:
  - count
  - expected
  start_row_count:
  - count
  - expected
  start_weight_count:
  - count
  - expected
  strong_bots_off: []
  subscription_needs_match: []
  swap_entrant_not_playing:
  - name
  - round
  swap_in_round_robin: []
  swap_makes_rematch:
  - name
  - other_name
  - round
  swap_needs_two_entrants: []
  swiss_rounds_out_of_range:
  - key
  - least
  - most
  table_has_other_result:
  - round
  - table
  table_has_result:
  - round
  - table
  table_reseated:
  - round
  - table
  table_size_out_of_range:
  - key
  - least
  - most
  text_has_control_character:
  - code_point
  text_invisible: []
  text_length:
  - length
  - most
  tiebreak_repeated:
  - key
  - tiebreak
  tied_at_cut:
  - count
  - ties
  token_already_there:
  - to
  token_unknown_or_revoked: []
  too_late_for_bot: []
  too_late_to_abort: []
  too_late_to_cancel: []
  too_late_to_decline: []
  too_late_to_leave: []
  too_many_blocks:
  - most
  too_many_co_organisers:
  - most
  too_many_entities_for_anti_cycle:
  - count
  - most
  too_many_feeds:
  - most
  too_many_groups:
  - most
  too_many_guesses:
  - quota
  too_many_items:
  - count
  - most
  too_many_lobbies:
  - most
  too_many_match_subscriptions:
  - most
  too_many_moves_to_analyse:
  - most
  too_many_neutrals:
  - most
  - most_entities
  too_many_requests_at_once: []
  too_many_sockets:
  - most
  too_many_subscriptions_in_all:
  - most
  too_many_tokens:
  - most
  too_many_tournament_subscriptions:
  - most
  too_many_unfinished:
  - most
  too_many_vertices:
  - most
  too_many_webhooks:
  - most
  too_much_in_transit: []
  too_much_reading: []
  tournament_busy: []
  tournament_full:
  - most
  tournament_game_not_aborted: []
  tournament_over: []
  tournament_worn_out:
  - most
  trf_needs_two_players: []
  trf_of_split_event: []
  trf_score_too_high:
  - most
  trf_too_many_entrants:
  - most
  unfinished_rules_too_large:
  - most_mib
  unknown_asset: []
  unknown_join_code: []
  unknown_match:
  - id
  unknown_player:
  - id
  unknown_preset:
  - choices
  - preset
  unknown_route: []
  unknown_seek:
  - id
  unknown_sign_in_code: []
  unknown_token:
  - id
  unknown_tournament:
  - id
  unknown_version:
  - latest
  unknown_webhook:
  - id
  unreadable_json:
  - cause
  unreadable_path:
  - cause
  unreadable_query:
  - cause
  vertex_already_goal:
  - seat
  - vertex
  vertex_already_slimed:
  - vertex
  vertex_already_start:
  - vertex
  vertex_joined_to_itself:
  - vertex
  vertex_name_control_character:
  - vertex
  vertex_name_length:
  - least
  - most
  - vertex
  vertex_not_on_board:
  - vertex
  vertices_joined_twice:
  - other_vertex
  - vertex
  watch_key_not_yours: []
  weakening_not_owed:
  - least
  weakening_owed:
  - least
  weight_at_limit:
  - from
  - least
  - most
  - to
  - weight
  whole_event_only: []
  word_after_score:
  - word
  workbook_damaged:
  - damage
  workbook_has_password: []
  workbook_larger_than_declared: []
  workbook_too_many_sheets:
  - most
  workbook_unpacks_too_large:
  - most_mib
  workbook_unreadable:
  - cause
  wrong_shape:
  - cause
  xlsx_not_writable:
  - cause
