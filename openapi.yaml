openapi: 3.1.0
info:
  title: Edgewise
  description: |-
    Play Slimetrail and Graphomic over HTTP, and watch over a WebSocket.

    Requests with unknown keys are refused. Answers are open: ignore keys, types, reasons and codes that you don't know. The socket's messages are the schemas `ClientMessage` and `ServerMessage`.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.4.0
paths:
  /api/v1/analysis:
    post:
      tags:
      - Analysis
      summary: Analyse a position
      description: For Slimetrail, outcomes are for the player to move, and anything but `unknown` is proved.
      operationId: analyse_position
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Position'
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
  /api/v1/boards:
    post:
      tags:
      - Matches
      summary: Lay out a Slimetrail board
      description: It stores nothing. A match on this board has the same geometry.
      operationId: draw_board
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SlimetrailBoard'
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
  /api/v1/championships:
    post:
      tags:
      - Championships
      summary: Create a championship
      description: The caller is its organiser. Its tournaments come with its roster.
      operationId: create_championship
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChampionship'
      responses:
        '201':
          description: The championship
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Championship'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/championships/{id}:
    get:
      tags:
      - Championships
      summary: Get a championship, with its tournaments
      operationId: get_championship
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      responses:
        '200':
          description: The championship
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Championship'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    delete:
      tags:
      - Championships
      summary: Delete a championship
      description: Each of its tournaments is deleted as an event is, and its pupils are erased. Only the organiser may.
      operationId: delete_championship
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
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
      - Championships
      summary: Change a championship's name, organisers or limit for each school
      operationId: adjust_championship
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChampionshipAdjustments'
      responses:
        '200':
          description: The championship
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Championship'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/championships/{id}/certificates:
    get:
      tags:
      - Championships
      summary: Get who has earned a certificate in any of its tournaments
      operationId: get_championship_certificates
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      - name: format
        in: query
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
        required: false
        schema:
          type: integer
          minimum: 0
      responses:
        '200':
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipReport_Certificate'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/championships/{id}/entrants:
    get:
      tags:
      - Championships
      summary: Get the entrants of all its tournaments, with their groups
      operationId: get_championship_entrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      - name: format
        in: query
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
        required: false
        schema:
          type: integer
          minimum: 0
      responses:
        '200':
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipReport_ChampionshipEntrant'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Championships
      summary: Add a championship's entrants
      description: |-
        Each game and category gets a tournament. If any row is bad, nobody is added. The body may also be
        a file, as for `…/roster`.
      operationId: add_championship_entrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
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
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/NewChampionshipEntrant'
      responses:
        '201':
          description: The new entrants, by tournament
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
  /api/v1/championships/{id}/rooms:
    get:
      tags:
      - Championships
      summary: Get what is open in every room
      operationId: get_championship_rooms
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      responses:
        '200':
          description: Each group, final and unsplit tournament
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipReport_Room'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/championships/{id}/roster:
    post:
      tags:
      - Championships
      summary: Add a championship's entrants from a file
      description: |-
        The body is a CSV, xlsx, xls or ods file with a column for the game and perhaps one for the
        category. If any row is bad, nobody is added.
      operationId: upload_championship_roster
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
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
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '201':
          description: The new entrants, by tournament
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
  /api/v1/championships/{id}/schools:
    get:
      tags:
      - Championships
      summary: Get the ranking of schools over all its tournaments
      operationId: get_championship_schools
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      - name: format
        in: query
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
        required: false
        schema:
          type: integer
          minimum: 0
      responses:
        '200':
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipReport_SchoolStanding'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/championships/{id}/standings:
    get:
      tags:
      - Championships
      summary: Get the standings of all its tournaments
      operationId: get_championship_standings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      - name: format
        in: query
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
        required: false
        schema:
          type: integer
          minimum: 0
      responses:
        '200':
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipReport_ChampionshipStanding'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/championships/{id}/workbook:
    get:
      tags:
      - Championships
      summary: Get a championship's standings, schools and entrants in one xlsx file
      operationId: get_championship_workbook
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ChampionshipId'
      - name: language
        in: query
        description: Of its titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: One sheet for each report
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinByCode'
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
      - name: tournament
        in: query
        description: The games of this tournament, and of its groups and final, for whoever may see it.
        required: false
        schema:
          $ref: '#/components/schemas/TournamentId'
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
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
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
  /api/v1/matches/{id}/accept-take-back:
    post:
      tags:
      - Play
      summary: Let your opponent take a move back
      operationId: accept_take_back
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
              $ref: '#/components/schemas/TakeBackRequest'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotRequest'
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
              $ref: '#/components/schemas/SeatRequest'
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
  /api/v1/matches/{id}/decline-take-back:
    post:
      tags:
      - Play
      summary: Decline a take-back, or withdraw your request
      operationId: decline_take_back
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
              $ref: '#/components/schemas/TakeBackRequest'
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
  /api/v1/matches/{id}/hint:
    get:
      tags:
      - Analysis
      summary: Ask for a hint
      description: On your turn, in a game against built-in opponents outside tournaments.
      operationId: get_hint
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
          description: A move, and what is proved of it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/matches/{id}/image:
    get:
      tags:
      - Matches
      summary: Get a picture of a match, now or as it was
      operationId: get_image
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
      - name: language
        in: query
        description: Of the caption; `en` if left out.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: names
        in: query
        description: False leaves the players' names out, as for a worksheet.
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
        '200':
          description: The position and a caption
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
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
              $ref: '#/components/schemas/JoinRequest'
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
              example: 1. d4 c3 2. b2 a1
              schema:
                type: string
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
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
              $ref: '#/components/schemas/SeatRequest'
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
    get:
      tags:
      - Matches
      summary: Get a match's rematch
      description: Once it has started. Only its players are shown one that is private or has a pupil in it.
      operationId: get_rematch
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
          description: The rematch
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
              $ref: '#/components/schemas/SeatRequest'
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
      description: It marks each move that is proved to have thrown away a win, and says how the game went for each seat.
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
  /api/v1/matches/{id}/take-back:
    post:
      tags:
      - Play
      summary: Take your last move back, or ask to
      description: |-
        In unrated Slimetrail outside tournaments. Any reply to the move goes too. It happens at once,
        unless another person must accept.
      operationId: take_back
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
              $ref: '#/components/schemas/TakeBackRequest'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Naming'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileEdits'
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
  /api/v1/players/me/championships:
    get:
      tags:
      - Championships
      summary: List the championships that you run
      operationId: list_my_championships
      parameters:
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
          description: Newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_ChampionshipInBrief'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/players/me/invitations:
    get:
      tags:
      - Entrants
      summary: List your invitations to tournaments
      operationId: list_my_invitations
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
          description: Those that wait for your answer, to the newest 100 events
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Invitation'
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
  /api/v1/players/me/puzzles:
    get:
      tags:
      - Puzzles
      summary: Read your progress in puzzles
      description: Nobody else can.
      operationId: get_puzzle_progress
      responses:
        '200':
          description: Your level and your counts
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleProgress'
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
  /api/v1/puzzles/next:
    get:
      tags:
      - Puzzles
      summary: Get a puzzle to solve
      description: With a token, it follows your level, and new puzzles come first. Asking stores nothing.
      operationId: next_puzzle
      parameters:
      - name: level
        in: query
        description: By default your own, or 1 without a token.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 6
          minimum: 1
      - name: theme
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/PuzzleTheme'
      - name: except
        in: query
        description: Up to 200 ids, with commas between, to leave out for as long as there are others.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The puzzle, without its answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/puzzles/worksheet:
    get:
      tags:
      - Puzzles
      summary: Get puzzles with their answers
      description: It changes nobody's progress.
      operationId: get_puzzle_worksheet
      parameters:
      - name: level
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 1
          maximum: 6
          minimum: 1
      - name: theme
        in: query
        description: By default the themes take turns.
        required: false
        schema:
          $ref: '#/components/schemas/PuzzleTheme'
      - name: count
        in: query
        required: false
        schema:
          type: integer
          format: int64
          default: 6
          maximum: 24
          minimum: 1
      - name: seed
        in: query
        description: The same seed gives the same puzzles.
        required: false
        schema:
          type: integer
          format: int32
          default: 0
          minimum: 0
      responses:
        '200':
          description: The puzzles and their solutions
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleWorksheet'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/puzzles/{id}:
    get:
      tags:
      - Puzzles
      summary: Read a puzzle
      operationId: get_puzzle
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The puzzle, without its answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
  /api/v1/puzzles/{id}/give-up:
    post:
      tags:
      - Puzzles
      summary: Ask for a puzzle's answer
      description: It counts as a miss, unless you have tried the puzzle before.
      operationId: give_up_puzzle
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The puzzle and its solution
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleWithSolution'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/puzzles/{id}/moves:
    post:
      tags:
      - Puzzles
      summary: Play a puzzle
      description: |-
        Send all your moves so far, each time. Only a puzzle's first ending counts towards your level,
        so the request is safe to repeat.
      operationId: attempt_puzzle
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PuzzleMoves'
      responses:
        '200':
          description: The best defence, or why the last move loses
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PuzzleAttempt'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrTexts'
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
      - name: tournament
        in: query
        description: The games of this tournament, and of its groups and final, for whoever may see it.
        required: false
        schema:
          $ref: '#/components/schemas/TournamentId'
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
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: A stream of `Record`s
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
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
        required: true
        content:
          application/octet-stream:
            example: 1. d4 c3 2. b2 a1
            schema:
              type: string
              format: binary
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeek'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignOut'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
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
        it had are erased. Only the organiser may or, in a championship, whoever's roster made it, while it is empty.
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
      summary: Change a tournament's name, organisers, visibility, pace or rounds
      operationId: adjust_tournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentAdjustments'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBot'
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
  /api/v1/tournaments/{id}/certificates:
    get:
      tags:
      - Reports
      summary: Get who has earned a certificate, and of which place
      operationId: get_certificates
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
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
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_Certificate'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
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
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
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
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_CrosstableRow'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed since the tag in `If-None-Match`
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - {}
      - token: []
  /api/v1/tournaments/{id}/decline:
    post:
      tags:
      - Entrants
      summary: Decline your invitation to an event
      operationId: decline_invitation
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '204':
          description: Declined
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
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
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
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
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_Entrant'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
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
      description: If any row is bad, nobody is added. The body may also be a file, as for `…/roster`.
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
      - name: seat
        in: query
        description: Seats one latecomer at once, against whoever has the bye.
        required: false
        schema:
          type: string
          description: '`bye` seats one latecomer at once, against whoever has the bye in the latest round.'
          enum:
          - bye
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/NewEntrant'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantEdits'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ByeRequest'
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
  /api/v1/tournaments/{id}/entrants/{entrant}/move:
    post:
      tags:
      - Entrants
      summary: Move an entrant to another group
      description: Their own group must not be paired yet, and the other must still take entries.
      operationId: move_entrant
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupChange'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFinal'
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
    delete:
      tags:
      - Tournaments
      summary: Take the final back
      description: Only while it is not paired. It is deleted, and the groups are open again.
      operationId: withdraw_final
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Finishing'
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
    delete:
      tags:
      - Tournaments
      summary: Reopen a finished tournament
      description: An event's final reopens with it or, if it has none, its groups.
      operationId: reopen_tournament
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
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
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
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_TournamentGame'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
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
      description: Each group is a tournament of its own, on the event's terms. Until a group is paired, the event can be split again.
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGroups'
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
    delete:
      tags:
      - Tournaments
      summary: Take the split into groups back
      description: Only while no group is paired. The groups are deleted.
      operationId: join_groups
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
      responses:
        '200':
          description: The same, where all were paired before
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairedGroups'
        '201':
          description: That round of each group
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairedGroups'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/groups/rounds/{round}:
    delete:
      tags:
      - Rounds
      summary: Unpair a round in every group of an event
      description: If any group that has the round cannot give it up, none does.
      operationId: unpair_groups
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
  /api/v1/tournaments/{id}/invitations:
    get:
      tags:
      - Entrants
      summary: List the players who have been invited to an event
      operationId: list_invitees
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
          description: The players, with their answers
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Invitee'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
    post:
      tags:
      - Entrants
      summary: Invite players to an event
      description: |-
        Each accepts with `join`, even if the event is private or closed to signing up. If one cannot
        be invited, none is. Those who have entered or are already invited are passed over.
      operationId: invite_players
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitations'
      responses:
        '200':
          description: Everyone who has been invited
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_Invitee'
        4XX:
          $ref: '#/components/responses/Problem4XX'
        5XX:
          $ref: '#/components/responses/Problem5XX'
      security:
      - token: []
  /api/v1/tournaments/{id}/invitations/{player}:
    delete:
      tags:
      - Entrants
      summary: Take an invitation back
      description: A player who has accepted stays entered.
      operationId: uninvite_player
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
          description: No invitation is waiting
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLinks'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Removal'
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
  /api/v1/tournaments/{id}/roster:
    post:
      tags:
      - Entrants
      summary: Add entrants from a file
      description: The body is a CSV, xlsx, xls or ods file. If any row is bad, nobody is added.
      operationId: upload_roster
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
      - name: seat
        in: query
        description: Seats one latecomer at once, against whoever has the bye.
        required: false
        schema:
          type: string
          description: '`bye` seats one latecomer at once, against whoever has the bye in the latest round.'
          enum:
          - bye
      - name: Idempotency-Key
        in: header
        description: 'Makes the request apply once: a retry with the same key gets the first answer again.'
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '201':
          description: The new entrants, in the file's order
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
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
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
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_Round'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
      responses:
        '200':
          description: The round with that `number`, which was paired before
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairedRound'
        '201':
          description: The new round
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairedRound'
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
    delete:
      tags:
      - Rounds
      summary: Unpair the latest round
      description: |-
        Refused once one of its games has a played result or, online, a move. Its forfeits go with it,
        and its matches are aborted.
      operationId: unpair_round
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
  /api/v1/tournaments/{id}/rounds/{round}/seat:
    post:
      tags:
      - Rounds
      summary: Seat a latecomer against whoever has the bye
      description: For an entrant who has no game in the latest round. One who had withdrawn is back.
      operationId: seat_latecomer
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Latecomer'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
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
  /api/v1/tournaments/{id}/rounds/{round}/tables/{table}/replay:
    post:
      tags:
      - Rounds
      summary: Play an online table again
      description: |-
        Its result is cleared, or its running match called off, and it gets a new match with the same
        seats. `expected` works as when a result is entered.
      operationId: replay_table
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Clearing'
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewResult'
      responses:
        '200':
          description: The table
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnteredResult'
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
              $ref: '#/components/schemas/Clearing'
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
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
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
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_SchoolStanding'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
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
        description: '`trf` gives a whole tournament as TRF-16, whichever report is asked.'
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
      - name: language
        in: query
        description: Of a file's titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: round
        in: query
        description: 'For pairings: only this round.'
        required: false
        schema:
          type: integer
          minimum: 0
      - name: best
        in: query
        description: 'For the ranking by school: counts only so many of each school''s scores in each tournament.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: places
        in: query
        description: 'For certificates: how many places are awarded. 3 if left out.'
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
          description: The whole report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report_Standing'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          headers:
            ETag:
              schema:
                type: string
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
      - name: language
        in: query
        description: Of its titles and words.
        required: false
        schema:
          type: string
          enum:
          - en
          - pt
      - name: school
        in: query
        description: Only this school's rows. Case, accents and spacing are ignored.
        required: false
        schema:
          type: string
      - name: key
        in: query
        description: 'Opens a private event or match: its watch key or, to sign up, its sign-up key.'
        required: false
        schema:
          $ref: '#/components/schemas/AccessKey'
      responses:
        '200':
          description: One sheet for each report
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          headers:
            ETag:
              schema:
                type: string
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
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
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
      - name: spectator
        in: query
        description: False keeps the socket out of the match's `spectators`.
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
          description: The version that the request led to.
          format: int32
          minimum: 0
        warnings:
          type: array
          description: Why a set-up that was just created is degenerate.
          items:
            $ref: '#/components/schemas/Warning'
    ActionType:
      type: string
      enum:
      - move
      - resign
      - timeout
      - draw
      - end_phase
      - take_back
    Analysis:
      anyOf:
      - $ref: '#/components/schemas/SlimetrailAnalysis'
      - $ref: '#/components/schemas/GraphomicAnalysis'
    AnyGame:
      type: string
      description: '`other` is any game for two that is played on boards. Its tournament has a `game_name`.'
      enum:
      - slimetrail
      - graphomic
      - other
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
    Certificate:
      type: object
      required:
      - entrant
      - name
      - tournament
      - tournament_name
      properties:
        entrant:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        place:
          type:
          - integer
          - 'null'
          description: Null for a certificate of participation.
          minimum: 0
        school:
          type:
          - string
          - 'null'
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: The whole event.
        tournament_name:
          type: string
    Championship:
      type: object
      required:
      - id
      - name
      - organiser
      - co_organisers
      - format
      - double
      - games
      - tiebreaks
      - keep_schools_apart
      - tournaments
      - over_limit
      - created_at
      properties:
        co_organisers:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        created_at:
          $ref: '#/components/schemas/Time'
        double:
          type: boolean
        format:
          $ref: '#/components/schemas/TournamentFormat'
          description: This and the next five are what each new tournament starts with.
        games:
          type: integer
          minimum: 0
        id:
          $ref: '#/components/schemas/ChampionshipId'
        keep_schools_apart:
          type: boolean
        name:
          type: string
        organiser:
          $ref: '#/components/schemas/PlayerId'
        over_limit:
          type: array
          items:
            $ref: '#/components/schemas/OverLimit'
        rounds:
          type:
          - integer
          - 'null'
          minimum: 0
        school_limit:
          type:
          - integer
          - 'null'
          description: How many pupils a school may have in each tournament.
          minimum: 0
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/Tiebreak'
        tournaments:
          type: array
          description: One for each game and category, in the order of their names.
          items:
            $ref: '#/components/schemas/Tournament'
    ChampionshipAdjustments:
      type: object
      description: A key that is left out stays as it is.
      properties:
        co_organisers:
          type:
          - array
          - 'null'
          description: Replaces the list, in all its tournaments too. Only the organiser may.
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 500
        name:
          type:
          - string
          - 'null'
          maxLength: 120
          minLength: 1
        organiser:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: Hands it over with all its tournaments. Only the organiser may, who stays on only if named in `co_organisers`.
          - type: 'null'
        school_limit:
          type:
          - integer
          - 'null'
          description: Null for no limit.
          format: int32
          minimum: 1
      additionalProperties: false
    ChampionshipEntrant:
      type: object
      required:
      - event
      - tournament_name
      - id
      - name
      - withdrawn
      - left_out
      - hidden
      - on_roster
      - byes
      - tournament
      properties:
        byes:
          type: array
          description: Those asked for in rounds not yet paired.
          items:
            $ref: '#/components/schemas/ComingBye'
        event:
          $ref: '#/components/schemas/TournamentId'
          description: The whole tournament.
        hidden:
          type: boolean
          description: Whether the organisers have hidden the name.
        id:
          $ref: '#/components/schemas/PlayerId'
          description: Also the id of the player who sits in this entrant's matches.
        left_out:
          type: boolean
          description: 'Online: whether they were left out of the latest round, having missed a game and not shown up since.'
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
        stage_name:
          type:
          - string
          - 'null'
          description: A group's or the final's. Null in a tournament that is not split.
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: In an event with groups, the entrant's group or the final.
        tournament_name:
          type: string
        withdrawn:
          type: boolean
    ChampionshipId:
      type: string
      format: uuid
    ChampionshipInBrief:
      type: object
      required:
      - id
      - name
      - created_at
      properties:
        created_at:
          $ref: '#/components/schemas/Time'
        id:
          $ref: '#/components/schemas/ChampionshipId'
        name:
          type: string
    ChampionshipReport_Certificate:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Certificate'
    ChampionshipReport_ChampionshipEntrant:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipEntrant'
    ChampionshipReport_ChampionshipStanding:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipStanding'
    ChampionshipReport_Room:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Room'
    ChampionshipReport_SchoolStanding:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SchoolStanding'
    ChampionshipStage:
      type: object
      description: Where in a championship a row belongs.
      required:
      - event
      - tournament_name
      properties:
        event:
          $ref: '#/components/schemas/TournamentId'
          description: The whole tournament.
        stage_name:
          type:
          - string
          - 'null'
          description: A group's or the final's. Null in a tournament that is not split.
        tournament_name:
          type: string
    ChampionshipStanding:
      type: object
      required:
      - event
      - tournament_name
      - rank
      - entrant
      - name
      - points
      - tiebreaks
      - withdrawn
      - annulled
      - played
      - tournament
      properties:
        annulled:
          type: boolean
          description: Whether they quit a round robin before half of it, so that their games count for nobody.
        entrant:
          $ref: '#/components/schemas/PlayerId'
        event:
          $ref: '#/components/schemas/TournamentId'
          description: The whole tournament.
        name:
          type: string
        played:
          type: integer
          description: The games that they turned up for, in a group and in the final together.
          minimum: 0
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
        stage_name:
          type:
          - string
          - 'null'
          description: A group's or the final's. Null in a tournament that is not split.
        tiebreaks:
          $ref: '#/components/schemas/StandingTiebreaks'
          description: By name, in the order in which they apply.
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: 'Where the points were scored: in an event with groups, a group or the final.'
        tournament_name:
          type: string
        withdrawn:
          type: boolean
    Choices:
      type: object
      description: What a seat may do now, with what a player would want to know before choosing.
      required:
      - items
      properties:
        firings:
          type: array
          description: 'Graphomic only: what each firing among the items would do. Left out if there is none.'
          items:
            $ref: '#/components/schemas/GraphomicForecast'
        items:
          type: array
          description: |-
            Empty if the seat cannot act. For tree firing, the best traversal of each graph. Of the
            proposals, those that turn one rule on or off.
          items:
            $ref: '#/components/schemas/Move'
        unavailable:
          type: array
          description: 'Graphomic only: the actions that the rules have but the items lack. Left out if there is none.'
          items:
            $ref: '#/components/schemas/UnavailableAction'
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
      description: A message from the client, in a text frame.
      oneOf:
      - $ref: '#/components/schemas/ClientMessageAuth'
      - $ref: '#/components/schemas/ClientMessagePing'
      - $ref: '#/components/schemas/ClientMessageSubscribe'
      - $ref: '#/components/schemas/ClientMessageUnsubscribe'
      - $ref: '#/components/schemas/ClientMessageLegalMoves'
      - $ref: '#/components/schemas/ClientMessageHint'
      - $ref: '#/components/schemas/ClientMessageMove'
      - $ref: '#/components/schemas/ClientMessageResign'
      - $ref: '#/components/schemas/ClientMessageAbort'
      - $ref: '#/components/schemas/ClientMessageOfferDraw'
      - $ref: '#/components/schemas/ClientMessageDeclineDraw'
      - $ref: '#/components/schemas/ClientMessageTakeBack'
      - $ref: '#/components/schemas/ClientMessageAcceptTakeBack'
      - $ref: '#/components/schemas/ClientMessageDeclineTakeBack'
      - $ref: '#/components/schemas/ClientMessageCreate'
      - $ref: '#/components/schemas/ClientMessageJoin'
      - $ref: '#/components/schemas/ClientMessageAddBot'
      - $ref: '#/components/schemas/ClientMessageLeave'
      - $ref: '#/components/schemas/ClientMessageCancel'
      - $ref: '#/components/schemas/ClientMessageDecline'
      - $ref: '#/components/schemas/ClientMessageRematch'
      - $ref: '#/components/schemas/ClientMessageSeek'
      - $ref: '#/components/schemas/ClientMessageWithdrawSeek'
      discriminator:
        propertyName: type
        mapping:
          abort: '#/components/schemas/ClientMessageAbort'
          accept_take_back: '#/components/schemas/ClientMessageAcceptTakeBack'
          add_bot: '#/components/schemas/ClientMessageAddBot'
          auth: '#/components/schemas/ClientMessageAuth'
          cancel: '#/components/schemas/ClientMessageCancel'
          create: '#/components/schemas/ClientMessageCreate'
          decline: '#/components/schemas/ClientMessageDecline'
          decline_draw: '#/components/schemas/ClientMessageDeclineDraw'
          decline_take_back: '#/components/schemas/ClientMessageDeclineTakeBack'
          hint: '#/components/schemas/ClientMessageHint'
          join: '#/components/schemas/ClientMessageJoin'
          leave: '#/components/schemas/ClientMessageLeave'
          legal_moves: '#/components/schemas/ClientMessageLegalMoves'
          move: '#/components/schemas/ClientMessageMove'
          offer_draw: '#/components/schemas/ClientMessageOfferDraw'
          ping: '#/components/schemas/ClientMessagePing'
          rematch: '#/components/schemas/ClientMessageRematch'
          resign: '#/components/schemas/ClientMessageResign'
          seek: '#/components/schemas/ClientMessageSeek'
          subscribe: '#/components/schemas/ClientMessageSubscribe'
          take_back: '#/components/schemas/ClientMessageTakeBack'
          unsubscribe: '#/components/schemas/ClientMessageUnsubscribe'
          withdraw_seek: '#/components/schemas/ClientMessageWithdrawSeek'
    ClientMessageAbort:
      type: object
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
          const: abort
      additionalProperties: false
    ClientMessageAcceptTakeBack:
      type: object
      description: Lets your opponent take a move back.
      required:
      - type
      - match
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuses the command unless the match is at this version.
          format: int64
          minimum: 0
        id:
          type: string
          description: Repeated in the `ack` or `error`, and the idempotency key.
        match:
          $ref: '#/components/schemas/MatchId'
        seat:
          type:
          - integer
          - 'null'
          description: For a player who holds both seats; by default the one that moved last.
          minimum: 0
        type:
          type: string
          const: accept_take_back
      additionalProperties: false
    ClientMessageAddBot:
      type: object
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
          const: add_bot
      additionalProperties: false
    ClientMessageAuth:
      type: object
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
          const: auth
      additionalProperties: false
    ClientMessageCancel:
      type: object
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
          const: cancel
      additionalProperties: false
    ClientMessageCreate:
      type: object
      description: Creates a match.
      required:
      - type
      oneOf:
      - $ref: '#/components/schemas/ClientMessageCreateSlimetrail'
      - $ref: '#/components/schemas/ClientMessageCreateGraphomic'
      properties:
        type:
          type: string
          const: create
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/ClientMessageCreateGraphomic'
          slimetrail: '#/components/schemas/ClientMessageCreateSlimetrail'
    ClientMessageCreateGraphomic:
      type: object
      description: Creates a match.
      required:
      - game
      - type
      properties:
        bots:
          type: array
          description: Built-in opponents, which take the lowest seats that are still free, in this order.
          items:
            $ref: '#/components/schemas/BotLevel'
          maxItems: 16
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        expires_in_ms:
          type:
          - integer
          - 'null'
          description: 'How long the lobby waits to fill: by default an hour, or a day if it is unlisted or a challenge.'
          format: int64
          maximum: 2592000000
          minimum: 1000
        game:
          type: string
          const: graphomic
        id:
          type: string
          description: Repeated in the `ack` or `error`, and the idempotency key.
        invite:
          type: array
          description: Players to challenge. The lowest free seats are kept for them, in this order.
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 16
        moves:
          type: array
          description: 'Slimetrail only, against a built-in opponent or with `"seat":"all"`: play starts after these.'
          items:
            $ref: '#/components/schemas/GraphomicMove'
          maxItems: 1024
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
          - $ref: '#/components/schemas/GraphomicRules'
            description: The game's defaults if left out.
          - type: 'null'
        seat:
          oneOf:
          - $ref: '#/components/schemas/SeatChoice'
            description: The caller's seat; 0 if left out.
          - type: 'null'
        type:
          type: string
          const: create
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: |-
              `public` if left out, but a pupil's match is `private` instead. A lobby that is not public gets
              a join code.
          - type: 'null'
      additionalProperties: false
    ClientMessageCreateSlimetrail:
      type: object
      description: Creates a match.
      required:
      - game
      - type
      properties:
        bots:
          type: array
          description: Built-in opponents, which take the lowest seats that are still free, in this order.
          items:
            $ref: '#/components/schemas/BotLevel'
          maxItems: 16
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        expires_in_ms:
          type:
          - integer
          - 'null'
          description: 'How long the lobby waits to fill: by default an hour, or a day if it is unlisted or a challenge.'
          format: int64
          maximum: 2592000000
          minimum: 1000
        game:
          type: string
          const: slimetrail
        id:
          type: string
          description: Repeated in the `ack` or `error`, and the idempotency key.
        invite:
          type: array
          description: Players to challenge. The lowest free seats are kept for them, in this order.
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 16
        moves:
          type: array
          description: 'Slimetrail only, against a built-in opponent or with `"seat":"all"`: play starts after these.'
          items:
            $ref: '#/components/schemas/SlimetrailMove'
          maxItems: 1024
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
          - $ref: '#/components/schemas/SlimetrailRules'
            description: The game's defaults if left out.
          - type: 'null'
        seat:
          oneOf:
          - $ref: '#/components/schemas/SeatChoice'
            description: The caller's seat; 0 if left out.
          - type: 'null'
        type:
          type: string
          const: create
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: |-
              `public` if left out, but a pupil's match is `private` instead. A lobby that is not public gets
              a join code.
          - type: 'null'
      additionalProperties: false
    ClientMessageDecline:
      type: object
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
          const: decline
      additionalProperties: false
    ClientMessageDeclineDraw:
      type: object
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
          const: decline_draw
      additionalProperties: false
    ClientMessageDeclineTakeBack:
      type: object
      description: Declines a take-back, or withdraws yours.
      required:
      - type
      - match
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuses the command unless the match is at this version.
          format: int64
          minimum: 0
        id:
          type: string
          description: Repeated in the `ack` or `error`, and the idempotency key.
        match:
          $ref: '#/components/schemas/MatchId'
        seat:
          type:
          - integer
          - 'null'
          description: For a player who holds both seats; by default the one that moved last.
          minimum: 0
        type:
          type: string
          const: decline_take_back
      additionalProperties: false
    ClientMessageHint:
      type: object
      description: Asks for a hint, in a game against built-in opponents.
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
          const: hint
      additionalProperties: false
    ClientMessageJoin:
      type: object
      required:
      - type
      oneOf:
      - $ref: '#/components/schemas/ClientMessageJoinMatch'
        description: Joins a lobby, or accepts a challenge.
      - $ref: '#/components/schemas/ClientMessageJoinCode'
        description: Joins a lobby by its code.
      properties:
        type:
          type: string
          const: join
    ClientMessageJoinCode:
      type: object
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
          const: join
      additionalProperties: false
    ClientMessageJoinMatch:
      type: object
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
          const: join
      additionalProperties: false
    ClientMessageLeave:
      type: object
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
          const: leave
      additionalProperties: false
    ClientMessageLegalMoves:
      type: object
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
          const: legal_moves
      additionalProperties: false
    ClientMessageMove:
      type: object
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
          description: 'Graphomic only: refuses the move unless the match is in this phase.'
          format: int64
          minimum: 0
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuses the move unless the match is at this version.
          format: int64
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
          const: move
      additionalProperties: false
    ClientMessageOfferDraw:
      type: object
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
          const: offer_draw
      additionalProperties: false
    ClientMessagePing:
      type: object
      description: Asks for the server's time.
      required:
      - type
      properties:
        id:
          type: string
          description: Repeated in the `ack` or `error`, and the idempotency key.
        type:
          type: string
          const: ping
      additionalProperties: false
    ClientMessageRematch:
      type: object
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
          const: rematch
      additionalProperties: false
    ClientMessageResign:
      type: object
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
          const: resign
      additionalProperties: false
    ClientMessageSeek:
      type: object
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
          const: seek
      additionalProperties: false
    ClientMessageSubscribe:
      type: object
      required:
      - type
      oneOf:
      - $ref: '#/components/schemas/ClientMessageSubscribeMatch'
        description: Asks for a snapshot and then diffs.
      - $ref: '#/components/schemas/ClientMessageSubscribeFeed'
        description: Turns a feed on.
      - $ref: '#/components/schemas/ClientMessageSubscribeTournament'
        description: Asks how a tournament stands, now and after changes.
      properties:
        type:
          type: string
          const: subscribe
    ClientMessageSubscribeFeed:
      type: object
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
          const: subscribe
      additionalProperties: false
    ClientMessageSubscribeMatch:
      type: object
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
          description: Sends the diffs after this version in place of a snapshot.
          format: int64
          minimum: 0
        spectator:
          type:
          - boolean
          - 'null'
          description: |-
            Whether it counts among the match's `spectators`, as it does if this is left out. Say false
            for one of many boards in a list.
        type:
          type: string
          const: subscribe
      additionalProperties: false
    ClientMessageSubscribeTournament:
      type: object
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
          const: subscribe
      additionalProperties: false
    ClientMessageTakeBack:
      type: object
      description: Takes your last move back, or asks to.
      required:
      - type
      - match
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuses the command unless the match is at this version.
          format: int64
          minimum: 0
        id:
          type: string
          description: Repeated in the `ack` or `error`, and the idempotency key.
        match:
          $ref: '#/components/schemas/MatchId'
        seat:
          type:
          - integer
          - 'null'
          description: For a player who holds both seats; by default the one that moved last.
          minimum: 0
        type:
          type: string
          const: take_back
      additionalProperties: false
    ClientMessageUnsubscribe:
      type: object
      required:
      - type
      oneOf:
      - $ref: '#/components/schemas/ClientMessageUnsubscribeMatch'
        description: Stops a match's diffs.
      - $ref: '#/components/schemas/ClientMessageUnsubscribeFeed'
        description: Turns a feed off.
      - $ref: '#/components/schemas/ClientMessageUnsubscribeTournament'
        description: Stops a tournament's messages.
      properties:
        type:
          type: string
          const: unsubscribe
    ClientMessageUnsubscribeFeed:
      type: object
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
          const: unsubscribe
      additionalProperties: false
    ClientMessageUnsubscribeMatch:
      type: object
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
          const: unsubscribe
      additionalProperties: false
    ClientMessageUnsubscribeTournament:
      type: object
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
          const: unsubscribe
      additionalProperties: false
    ClientMessageWithdrawSeek:
      type: object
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
          const: withdraw_seek
      additionalProperties: false
    Clock:
      type: object
      description: 'What a client needs to draw a clock: `deadline` minus the server''s time is what is left.'
      properties:
        deadline:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the running seat's time, or the phase, runs out. Null unless playing.
          - type: 'null'
        fixed:
          type: boolean
          description: Present if each phase lasts until its deadline.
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
        move_ms:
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
          description: Each seat's time; for the running seat, as it was when the turn began.
          items:
            type: integer
            format: int64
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
      oneOf:
      - $ref: '#/components/schemas/CreatedMatchSlimetrail'
      - $ref: '#/components/schemas/CreatedMatchGraphomic'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/CreatedMatchGraphomic'
          slimetrail: '#/components/schemas/CreatedMatchSlimetrail'
    CreatedMatchGraphomic:
      type: object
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
          description: The seats that offer a draw.
          items:
            type: integer
            minimum: 0
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up; null unless open.
          - type: 'null'
        game:
          type: string
          const: graphomic
        given_moves:
          type:
          - integer
          - 'null'
          description: 'Present if the match was created with `moves`: how many.'
          format: int32
          minimum: 0
        id:
          $ref: '#/components/schemas/MatchId'
        imported:
          type: boolean
          description: An imported match only replays a record, and says nothing about who really played.
        join_code:
          type:
          - string
          - 'null'
          description: Present for an unlisted or private lobby with a seat for anyone.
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
          description: For each seat, the invited player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        result:
          oneOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: 'null'
        rules:
          $ref: '#/components/schemas/GraphomicRules'
          description: As they stand at this version, with every default filled in.
        seats:
          type: array
          description: An empty seat is null.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        state:
          $ref: '#/components/schemas/GraphomicPosition'
        status:
          $ref: '#/components/schemas/Status'
        take_back:
          oneOf:
          - $ref: '#/components/schemas/TakeBackOffer'
            description: Null unless a seat waits for consent to take a move back.
          - type: 'null'
        to_move:
          type: array
          description: |-
            The seats that may act, ascending. Empty unless playing, and while a fixed phase in which
            all have acted waits for its deadline.
          items:
            type: integer
            minimum: 0
        tournament:
          oneOf:
          - $ref: '#/components/schemas/MatchVenue'
            description: Present for a tournament's game.
          - type: 'null'
        version:
          type: integer
          description: 1 at creation, and one more with each event.
          format: int32
          minimum: 0
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: A tournament's game follows its event, whatever it began as.
        warnings:
          type: array
          description: Present if the set-up is degenerate.
          items:
            $ref: '#/components/schemas/Warning'
    CreatedMatchSlimetrail:
      type: object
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
          description: The seats that offer a draw.
          items:
            type: integer
            minimum: 0
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up; null unless open.
          - type: 'null'
        game:
          type: string
          const: slimetrail
        given_moves:
          type:
          - integer
          - 'null'
          description: 'Present if the match was created with `moves`: how many.'
          format: int32
          minimum: 0
        id:
          $ref: '#/components/schemas/MatchId'
        imported:
          type: boolean
          description: An imported match only replays a record, and says nothing about who really played.
        join_code:
          type:
          - string
          - 'null'
          description: Present for an unlisted or private lobby with a seat for anyone.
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
          description: For each seat, the invited player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        result:
          oneOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: 'null'
        rules:
          $ref: '#/components/schemas/SlimetrailRules'
          description: As they stand at this version, with every default filled in.
        seats:
          type: array
          description: An empty seat is null.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        state:
          $ref: '#/components/schemas/SlimetrailState'
        status:
          $ref: '#/components/schemas/Status'
        take_back:
          oneOf:
          - $ref: '#/components/schemas/TakeBackOffer'
            description: Null unless a seat waits for consent to take a move back.
          - type: 'null'
        to_move:
          type: array
          description: |-
            The seats that may act, ascending. Empty unless playing, and while a fixed phase in which
            all have acted waits for its deadline.
          items:
            type: integer
            minimum: 0
        tournament:
          oneOf:
          - $ref: '#/components/schemas/MatchVenue'
            description: Present for a tournament's game.
          - type: 'null'
        version:
          type: integer
          description: 1 at creation, and one more with each event.
          format: int32
          minimum: 0
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: A tournament's game follows its event, whatever it began as.
        warnings:
          type: array
          description: Present if the set-up is degenerate.
          items:
            $ref: '#/components/schemas/Warning'
    CreatedWebhook:
      type: object
      required:
      - id
      - url
      - events
      - created_at
      - secret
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
        secret:
          type: string
          description: The key that signs its deliveries, shown once.
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
          - type: 'null'
        url:
          type: string
    CrosstableCell:
      type: object
      required:
      - round
      - game
      - outcome
      - points
      - opponents
      - annulled
      properties:
        annulled:
          type: boolean
          description: Whether it counts for nobody, since one of its players quit a round robin before half of it.
        game:
          type: integer
          description: 1, or 2 for a pairing's second game.
          minimum: 0
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        outcome:
          $ref: '#/components/schemas/RoundOutcome'
        points:
          type: number
          format: double
        round:
          type: integer
          minimum: 0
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
      type: object
      required:
      - rank
      - entrant
      - name
      - points
      - tiebreaks
      - withdrawn
      - annulled
      - played
      - tournament
      - line
      - rounds
      properties:
        annulled:
          type: boolean
          description: Whether they quit a round robin before half of it, so that their games count for nobody.
        entrant:
          $ref: '#/components/schemas/PlayerId'
        line:
          type: integer
          description: The entrant's line in the sheet, from 1, by which the sheet names opponents.
          minimum: 0
        name:
          type: string
        played:
          type: integer
          description: The games that they turned up for, in a group and in the final together.
          minimum: 0
        points:
          type: number
          format: double
        rank:
          type: integer
          description: Shared by entrants whom nothing separates.
          minimum: 0
        rounds:
          type: array
          description: One for each round or, with two `games` outside a knockout, for each game.
          items:
            $ref: '#/components/schemas/CrosstableCell'
        school:
          type:
          - string
          - 'null'
        tiebreaks:
          $ref: '#/components/schemas/StandingTiebreaks'
          description: By name, in the order in which they apply.
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: 'Where the points were scored: in an event with groups, a group or the final.'
        withdrawn:
          type: boolean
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
          description: The `webhook-id` header, the same in every attempt.
          format: uuid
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
    EnteredResult:
      type: object
      required:
      - number
      - pairing
      - game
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
          description: In seat order.
          items:
            $ref: '#/components/schemas/PlayerId'
        game:
          type: integer
          description: 'Which game of its pairing it is: 1, 2, or 3 to decide a knockout''s level pairing.'
          minimum: 0
        matches:
          type: array
          description: 'Online: the table''s match, and then any replays.'
          items:
            $ref: '#/components/schemas/MatchId'
        number:
          type: integer
          minimum: 0
        pairing:
          type: integer
          description: The table in the room. With two `games`, several numbers share it.
          minimum: 0
        result:
          oneOf:
          - $ref: '#/components/schemas/TableResult'
          - type: 'null'
        undecided:
          type: boolean
          description: A knockout table with a draw or a shared win, which a replay or an organiser must settle.
        warnings:
          type: array
          description: Present if the event's final no longer follows from this group.
          items:
            $ref: '#/components/schemas/TournamentWarning'
    Entrant:
      type: object
      required:
      - id
      - name
      - withdrawn
      - left_out
      - hidden
      - on_roster
      - byes
      - tournament
      properties:
        byes:
          type: array
          description: Those asked for in rounds not yet paired.
          items:
            $ref: '#/components/schemas/ComingBye'
        hidden:
          type: boolean
          description: Whether the organisers have hidden the name.
        id:
          $ref: '#/components/schemas/PlayerId'
          description: Also the id of the player who sits in this entrant's matches.
        left_out:
          type: boolean
          description: 'Online: whether they were left out of the latest round, having missed a game and not shown up since.'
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
      description: Something that happened to a match.
      oneOf:
      - $ref: '#/components/schemas/EventCreated'
      - $ref: '#/components/schemas/EventJoined'
      - $ref: '#/components/schemas/EventLeft'
      - $ref: '#/components/schemas/EventAborted'
      - $ref: '#/components/schemas/EventMove'
      - $ref: '#/components/schemas/EventResigned'
      - $ref: '#/components/schemas/EventTimedOut'
      - $ref: '#/components/schemas/EventDrawOffered'
      - $ref: '#/components/schemas/EventDrawDeclined'
      - $ref: '#/components/schemas/EventTakeBackAsked'
      - $ref: '#/components/schemas/EventTakeBackDeclined'
      - $ref: '#/components/schemas/EventTakenBack'
      - $ref: '#/components/schemas/EventPhaseEnded'
      - $ref: '#/components/schemas/EventTimeReturned'
      discriminator:
        propertyName: type
        mapping:
          aborted: '#/components/schemas/EventAborted'
          created: '#/components/schemas/EventCreated'
          draw_declined: '#/components/schemas/EventDrawDeclined'
          draw_offered: '#/components/schemas/EventDrawOffered'
          joined: '#/components/schemas/EventJoined'
          left: '#/components/schemas/EventLeft'
          move: '#/components/schemas/EventMove'
          phase_ended: '#/components/schemas/EventPhaseEnded'
          resigned: '#/components/schemas/EventResigned'
          take_back_asked: '#/components/schemas/EventTakeBackAsked'
          take_back_declined: '#/components/schemas/EventTakeBackDeclined'
          taken_back: '#/components/schemas/EventTakenBack'
          time_returned: '#/components/schemas/EventTimeReturned'
          timed_out: '#/components/schemas/EventTimedOut'
    EventAborted:
      type: object
      description: The match ended with no result.
      required:
      - reason
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        player:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
          - type: 'null'
        reason:
          $ref: '#/components/schemas/AbortReason'
        type:
          type: string
          const: aborted
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventBody:
      oneOf:
      - $ref: '#/components/schemas/EventBodyCreated'
      - $ref: '#/components/schemas/EventBodyJoined'
      - $ref: '#/components/schemas/EventBodyLeft'
      - $ref: '#/components/schemas/EventBodyAborted'
      - $ref: '#/components/schemas/EventBodyMove'
      - $ref: '#/components/schemas/EventBodyResigned'
      - $ref: '#/components/schemas/EventBodyTimedOut'
      - $ref: '#/components/schemas/EventBodyDrawOffered'
      - $ref: '#/components/schemas/EventBodyDrawDeclined'
      - $ref: '#/components/schemas/EventBodyTakeBackAsked'
      - $ref: '#/components/schemas/EventBodyTakeBackDeclined'
      - $ref: '#/components/schemas/EventBodyTakenBack'
      - $ref: '#/components/schemas/EventBodyPhaseEnded'
      - $ref: '#/components/schemas/EventBodyTimeReturned'
      discriminator:
        propertyName: type
        mapping:
          aborted: '#/components/schemas/EventBodyAborted'
          created: '#/components/schemas/EventBodyCreated'
          draw_declined: '#/components/schemas/EventBodyDrawDeclined'
          draw_offered: '#/components/schemas/EventBodyDrawOffered'
          joined: '#/components/schemas/EventBodyJoined'
          left: '#/components/schemas/EventBodyLeft'
          move: '#/components/schemas/EventBodyMove'
          phase_ended: '#/components/schemas/EventBodyPhaseEnded'
          resigned: '#/components/schemas/EventBodyResigned'
          take_back_asked: '#/components/schemas/EventBodyTakeBackAsked'
          take_back_declined: '#/components/schemas/EventBodyTakeBackDeclined'
          taken_back: '#/components/schemas/EventBodyTakenBack'
          time_returned: '#/components/schemas/EventBodyTimeReturned'
          timed_out: '#/components/schemas/EventBodyTimedOut'
    EventBodyAborted:
      type: object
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
          const: aborted
    EventBodyCreated:
      type: object
      description: Always version 1.
      required:
      - type
      oneOf:
      - $ref: '#/components/schemas/EventBodyCreatedSlimetrail'
      - $ref: '#/components/schemas/EventBodyCreatedGraphomic'
      properties:
        type:
          type: string
          const: created
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/EventBodyCreatedGraphomic'
          slimetrail: '#/components/schemas/EventBodyCreatedSlimetrail'
    EventBodyCreatedGraphomic:
      type: object
      description: Always version 1.
      required:
      - game
      - rules
      - rules_version
      - visibility
      - rated
      - seats
      - reserved
      - imported
      - type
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
        fixed_phases:
          type: boolean
          description: |-
            Present if each phase ends with a `phase_ended` event: under a fixed clock, or in an import
            of such a match.
        game:
          type: string
          const: graphomic
        given_moves:
          type: integer
          description: How many of the moves that follow came with the request, and were not chosen by the players.
          format: int32
          minimum: 0
        imported:
          type: boolean
        move_limit_ms:
          type:
          - integer
          - 'null'
          description: How long a seat on turn may go without moving.
          format: int64
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          description: For each seat, the player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        rules:
          $ref: '#/components/schemas/GraphomicRules'
        rules_version:
          type: integer
          format: int32
          minimum: 0
        seats:
          type: array
          description: Who sits where from the start.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/Placement'
          - type: 'null'
        type:
          type: string
          const: created
        visibility:
          $ref: '#/components/schemas/Visibility'
    EventBodyCreatedSlimetrail:
      type: object
      description: Always version 1.
      required:
      - game
      - rules
      - rules_version
      - visibility
      - rated
      - seats
      - reserved
      - imported
      - type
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
        fixed_phases:
          type: boolean
          description: |-
            Present if each phase ends with a `phase_ended` event: under a fixed clock, or in an import
            of such a match.
        game:
          type: string
          const: slimetrail
        given_moves:
          type: integer
          description: How many of the moves that follow came with the request, and were not chosen by the players.
          format: int32
          minimum: 0
        imported:
          type: boolean
        move_limit_ms:
          type:
          - integer
          - 'null'
          description: How long a seat on turn may go without moving.
          format: int64
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          description: For each seat, the player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        rules:
          $ref: '#/components/schemas/SlimetrailRules'
        rules_version:
          type: integer
          format: int32
          minimum: 0
        seats:
          type: array
          description: Who sits where from the start.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/Placement'
          - type: 'null'
        type:
          type: string
          const: created
        visibility:
          $ref: '#/components/schemas/Visibility'
    EventBodyDrawDeclined:
      type: object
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
          const: draw_declined
    EventBodyDrawOffered:
      type: object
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
          const: draw_offered
    EventBodyJoined:
      type: object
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
          const: joined
    EventBodyLeft:
      type: object
      required:
      - seat
      - type
      properties:
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: left
    EventBodyMove:
      type: object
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
          const: move
    EventBodyPhaseEnded:
      type: object
      description: A fixed phase reached its deadline, and nobody could act any more.
      required:
      - type
      properties:
        type:
          type: string
          const: phase_ended
    EventBodyResigned:
      type: object
      required:
      - seat
      - type
      properties:
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: resigned
    EventBodyTakeBackAsked:
      type: object
      description: The seat asks to take its last move back. The request lapses at the next move.
      required:
      - seat
      - type
      properties:
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: take_back_asked
    EventBodyTakeBackDeclined:
      type: object
      description: The seat said no, or withdrew its own request.
      required:
      - seat
      - type
      properties:
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: take_back_declined
    EventBodyTakenBack:
      type: object
      description: The last moves no longer stand, and the seat is on turn again.
      required:
      - seat
      - moves
      - type
      properties:
        moves:
          type: integer
          description: 1, or 2 if the other seat had replied.
          format: int32
          minimum: 0
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: taken_back
    EventBodyTimeReturned:
      type: object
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
          const: time_returned
    EventBodyTimedOut:
      type: object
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
          const: timed_out
    EventCreated:
      type: object
      description: Always version 1.
      required:
      - type
      oneOf:
      - $ref: '#/components/schemas/EventCreatedSlimetrail'
      - $ref: '#/components/schemas/EventCreatedGraphomic'
      properties:
        type:
          type: string
          const: created
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/EventCreatedGraphomic'
          slimetrail: '#/components/schemas/EventCreatedSlimetrail'
    EventCreatedGraphomic:
      type: object
      description: Always version 1.
      required:
      - game
      - rules
      - rules_version
      - visibility
      - rated
      - seats
      - reserved
      - imported
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        creator:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: Null if the server paired the players.
          - type: 'null'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/GraphomicEffect'
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up, if it is still open.
          - type: 'null'
        fixed_phases:
          type: boolean
          description: |-
            Present if each phase ends with a `phase_ended` event: under a fixed clock, or in an import
            of such a match.
        game:
          type: string
          const: graphomic
        given_moves:
          type: integer
          description: How many of the moves that follow came with the request, and were not chosen by the players.
          format: int32
          minimum: 0
        imported:
          type: boolean
        move_limit_ms:
          type:
          - integer
          - 'null'
          description: How long a seat on turn may go without moving.
          format: int64
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          description: For each seat, the player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        rules:
          $ref: '#/components/schemas/GraphomicRules'
        rules_version:
          type: integer
          format: int32
          minimum: 0
        seats:
          type: array
          description: Who sits where from the start.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/Placement'
          - type: 'null'
        type:
          type: string
          const: created
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
        visibility:
          $ref: '#/components/schemas/Visibility'
    EventCreatedSlimetrail:
      type: object
      description: Always version 1.
      required:
      - game
      - rules
      - rules_version
      - visibility
      - rated
      - seats
      - reserved
      - imported
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        creator:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: Null if the server paired the players.
          - type: 'null'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up, if it is still open.
          - type: 'null'
        fixed_phases:
          type: boolean
          description: |-
            Present if each phase ends with a `phase_ended` event: under a fixed clock, or in an import
            of such a match.
        game:
          type: string
          const: slimetrail
        given_moves:
          type: integer
          description: How many of the moves that follow came with the request, and were not chosen by the players.
          format: int32
          minimum: 0
        imported:
          type: boolean
        move_limit_ms:
          type:
          - integer
          - 'null'
          description: How long a seat on turn may go without moving.
          format: int64
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          description: For each seat, the player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        rules:
          $ref: '#/components/schemas/SlimetrailRules'
        rules_version:
          type: integer
          format: int32
          minimum: 0
        seats:
          type: array
          description: Who sits where from the start.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/Placement'
          - type: 'null'
        type:
          type: string
          const: created
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
        visibility:
          $ref: '#/components/schemas/Visibility'
    EventDrawDeclined:
      type: object
      description: Clears every offer.
      required:
      - seat
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: draw_declined
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventDrawOffered:
      type: object
      description: The offer of the last seat still playing makes the draw.
      required:
      - seat
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: draw_offered
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventJoined:
      type: object
      description: Play starts when the last seat is taken.
      required:
      - seat
      - player
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        player:
          $ref: '#/components/schemas/PlayerId'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: joined
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventLeft:
      type: object
      required:
      - seat
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: left
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventMove:
      type: object
      required:
      - seat
      - move
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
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
          const: move
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventPhaseEnded:
      type: object
      description: A fixed phase reached its deadline, and nobody could act any more.
      required:
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        type:
          type: string
          const: phase_ended
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventResigned:
      type: object
      required:
      - seat
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: resigned
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventTakeBackAsked:
      type: object
      description: The seat asks to take its last move back. The request lapses at the next move.
      required:
      - seat
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: take_back_asked
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventTakeBackDeclined:
      type: object
      description: The seat said no, or withdrew its own request.
      required:
      - seat
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: take_back_declined
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventTakenBack:
      type: object
      description: The last moves no longer stand, and the seat is on turn again.
      required:
      - seat
      - moves
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        moves:
          type: integer
          description: 1, or 2 if the other seat had replied.
          format: int32
          minimum: 0
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: taken_back
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventTimeReturned:
      type: object
      description: The deadline moved, because for this long no server could take a move.
      required:
      - ms
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        ms:
          type: integer
          format: int64
        type:
          type: string
          const: time_returned
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    EventTimedOut:
      type: object
      description: Counts as resigning.
      required:
      - seat
      - type
      - version
      - at
      properties:
        at:
          $ref: '#/components/schemas/Time'
        effects:
          type:
          - array
          - 'null'
          description: 'Graphomic only: what followed by itself.'
          items:
            $ref: '#/components/schemas/Effect'
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: timed_out
        version:
          type: integer
          description: The version that the event led to.
          format: int32
          minimum: 0
    ExpectedTable:
      type: object
      description: The table as the organiser saw it. If it is different now, the request is refused.
      required:
      - entrants
      - result
      properties:
        entrants:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/PlayerId'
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
          $ref: '#/components/schemas/ExplanationParams'
          description: The particulars, such as the row, the cell, the seat or the limit.
        reason:
          type: string
          description: Stable too, and finer than the code. The document's `x-reasons` lists them with their params.
    ExplanationParams:
      type: object
      description: The particulars, such as the row, the cell, the seat or the limit.
      additionalProperties: {}
      propertyNames:
        type: string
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
      oneOf:
      - $ref: '#/components/schemas/GameSlimetrail'
      - $ref: '#/components/schemas/GameGraphomic'
      discriminator:
        propertyName: name
        mapping:
          graphomic: '#/components/schemas/GameGraphomic'
          slimetrail: '#/components/schemas/GameSlimetrail'
    GameGraphomic:
      type: object
      required:
      - name
      - rules_schema
      - presets
      properties:
        name:
          type: string
          const: graphomic
        presets:
          type: array
          items:
            $ref: '#/components/schemas/PresetGraphomic'
        rules_schema:
          $ref: '#/components/schemas/GameRulesSchema'
          description: A JSON Schema of the game's `rules`.
    GameName:
      type: string
      enum:
      - slimetrail
      - graphomic
    GameRulesSchema:
      type: object
      description: A JSON Schema of the game's `rules`.
      additionalProperties: true
    GameSlimetrail:
      type: object
      required:
      - name
      - rules_schema
      - presets
      properties:
        name:
          type: string
          const: slimetrail
        presets:
          type: array
          items:
            $ref: '#/components/schemas/PresetSlimetrail'
        rules_schema:
          $ref: '#/components/schemas/GameRulesSchema'
          description: A JSON Schema of the game's `rules`.
    GraphomicAction:
      type: string
      description: A type of move that an optional rule offers.
      enum:
      - fire
      - advance
      - give
      - buy
      - sell
      - propose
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
          description: What it has gathered since it was last at home, which may be negative.
          format: int64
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
          description: |-
            For each seat, the opponents that it has no positive path to. A resigned seat has an empty
            list, and is in nobody's.
          items:
            type: array
            items:
              type: integer
              minimum: 0
        winning_moves:
          type: array
          description: The moves that can be played now and that end the game with a winner.
          items:
            $ref: '#/components/schemas/GraphomicWinningMove'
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
    GraphomicChanges:
      type: object
      description: |-
        New values for some keys of the rules. Each replaces its key's whole value, and is written as
        it is in the rules. A key that is left out stays as it is.
      properties:
        adventurer:
          type:
          - boolean
          - 'null'
        anti_cycle:
          description: The law that wears cycles down.
          oneOf:
          - $ref: '#/components/schemas/GraphomicChangesAntiCycle'
            description: The law against cycles.
          - type: 'null'
          - type: boolean
            enum:
            - false
        bonus:
          type:
          - boolean
          - 'null'
        graphs:
          description: The number of separate matrices.
          oneOf:
          - type: integer
            maximum: 2
            minimum: 1
          - type: 'null'
          - type: boolean
            enum:
            - false
        items:
          description: The items in play.
          oneOf:
          - type: array
            items:
              $ref: '#/components/schemas/GraphomicChangesItemsItem'
              description: An item, as it is at the start of the game.
            maxItems: 64
          - type: 'null'
          - type: boolean
            enum:
            - false
        max_phases:
          type: integer
          format: int32
          maximum: 10000
          minimum: 1
        nomic:
          description: Let the players change the rules by vote.
          oneOf:
          - $ref: '#/components/schemas/GraphomicChangesNomic'
            description: How the players vote on the rules.
          - type: 'null'
          - type: boolean
            enum:
            - false
        own_edges:
          type: boolean
        points:
          description: Win on points instead of paths, and allow firing.
          oneOf:
          - $ref: '#/components/schemas/GraphomicChangesPoints'
            description: The settings of the points game.
          - type: 'null'
          - type: boolean
            enum:
            - false
        power_bonus:
          type:
          - boolean
          - 'null'
        power_debuff:
          type:
          - boolean
          - 'null'
        sad_bonus:
          type:
          - boolean
          - 'null'
        shop:
          type:
          - boolean
          - 'null'
      additionalProperties: false
    GraphomicChangesAntiCycle:
      type: string
      description: The law against cycles.
      enum:
      - v1
      - v2
    GraphomicChangesItemsItem:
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
          description: The points that the Shop charges for it.
          format: int64
          maximum: 1000000000
          minimum: 0
        value:
          type:
          - integer
          - 'null'
          description: The points that the Shop pays for it; by default, the price.
          format: int64
          maximum: 1000000000
          minimum: 0
      additionalProperties: false
    GraphomicChangesNomic:
      type: object
      description: How the players vote on the rules.
      properties:
        threshold:
          type: string
          description: 'Who must vote for a proposal: over half of those still playing, or all. Default: `"majority"`.'
          enum:
          - majority
          - unanimous
      additionalProperties: false
    GraphomicChangesPoints:
      type: object
      description: The settings of the points game.
      properties:
        firing:
          type: string
          description: 'How a pulse travels: along every route, or into each entity once. Default: `"flood"`.'
          enum:
          - flood
          - tree
        target:
          type: integer
          description: 'The score that wins. Default: `100`.'
          format: int64
          maximum: 1000000000
          minimum: 1
      additionalProperties: false
    GraphomicCrossedEdge:
      type: object
      description: An edge in a pulse's way.
      required:
      - from
      - to
      - weight
      - crossings
      - on_cycle
      properties:
        crossings:
          type:
          - integer
          - 'null'
          description: How many times its weight is scored. Null in an endless flood.
          format: int64
        from:
          type: integer
          description: The entity that the edge leaves.
          maximum: 31
          minimum: 0
        on_cycle:
          type: boolean
          description: Whether it is on a cycle that makes a flood endless.
        to:
          type: integer
          description: The entity that the edge enters.
          maximum: 31
          minimum: 0
        weight:
          type: integer
          description: Its weight; 0 once it is gone.
          format: int32
          maximum: 10
          minimum: -10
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
          description: Its weight; 0 once it is gone.
          format: int32
          maximum: 10
          minimum: -10
    GraphomicEffect:
      description: Something that followed from an action by itself. An action's effects are listed in order.
      oneOf:
      - $ref: '#/components/schemas/GraphomicEffectLawApplied'
      - $ref: '#/components/schemas/GraphomicEffectFired'
      - $ref: '#/components/schemas/GraphomicEffectGoldGained'
      - $ref: '#/components/schemas/GraphomicEffectGoldDeposited'
      - $ref: '#/components/schemas/GraphomicEffectTraded'
      - $ref: '#/components/schemas/GraphomicEffectProposalOpened'
      - $ref: '#/components/schemas/GraphomicEffectProposalClosed'
      - $ref: '#/components/schemas/GraphomicEffectPhaseStarted'
      discriminator:
        propertyName: type
        mapping:
          fired: '#/components/schemas/GraphomicEffectFired'
          gold_deposited: '#/components/schemas/GraphomicEffectGoldDeposited'
          gold_gained: '#/components/schemas/GraphomicEffectGoldGained'
          law_applied: '#/components/schemas/GraphomicEffectLawApplied'
          phase_started: '#/components/schemas/GraphomicEffectPhaseStarted'
          proposal_closed: '#/components/schemas/GraphomicEffectProposalClosed'
          proposal_opened: '#/components/schemas/GraphomicEffectProposalOpened'
          traded: '#/components/schemas/GraphomicEffectTraded'
    GraphomicEffectFired:
      type: object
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
          description: What it scored, which may be negative.
          format: int64
        seat:
          type: integer
          description: The seat that fired.
          maximum: 15
          minimum: 0
        type:
          type: string
          const: fired
    GraphomicEffectGoldDeposited:
      type: object
      description: An adventurer came home, and its gold became points.
      required:
      - seat
      - gold
      - type
      properties:
        gold:
          type: integer
          description: All that it carried, which may be negative.
          format: int64
        seat:
          type: integer
          description: The adventurer's owner.
          maximum: 15
          minimum: 0
        type:
          type: string
          const: gold_deposited
    GraphomicEffectGoldGained:
      type: object
      description: An adventurer crossed an edge.
      required:
      - seat
      - gold
      - type
      properties:
        gold:
          type: integer
          description: The edge's weight.
          format: int64
          maximum: 10
          minimum: -10
        seat:
          type: integer
          description: The adventurer's owner.
          maximum: 15
          minimum: 0
        type:
          type: string
          const: gold_gained
    GraphomicEffectLawApplied:
      type: object
      description: An anti-cycle law changed edges of one graph.
      required:
      - law
      - graph
      - edges
      - type
      properties:
        edges:
          type: array
          description: The edges that changed, with their new weights.
          items:
            $ref: '#/components/schemas/GraphomicEdge'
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
          const: law_applied
    GraphomicEffectPhaseStarted:
      type: object
      description: A phase ended, and the next began.
      required:
      - phase
      - type
      properties:
        phase:
          type: integer
          description: The new phase's number.
          format: int32
          maximum: 10000
          minimum: 2
        type:
          type: string
          const: phase_started
    GraphomicEffectProposalClosed:
      type: object
      description: The vote on a proposal ended.
      required:
      - number
      - seat
      - changes
      - closes_after
      - votes
      - result
      - type
      properties:
        changes:
          $ref: '#/components/schemas/GraphomicChanges'
          description: The new values.
        closes_after:
          type: integer
          description: The phase at whose end it closes.
          format: int32
          maximum: 10001
          minimum: 2
        number:
          type: integer
          description: Counted from 1, over the whole game.
          format: int32
          minimum: 1
        result:
          $ref: '#/components/schemas/GraphomicVerdict'
          description: What became of it.
        seat:
          type: integer
          description: The seat that made it.
          maximum: 15
          minimum: 0
        type:
          type: string
          const: proposal_closed
        votes:
          type: array
          description: Each seat's vote, or null if it has cast none. That of a resigned seat does not count.
          items:
            type:
            - boolean
            - 'null'
          maxItems: 16
          minItems: 2
    GraphomicEffectProposalOpened:
      type: object
      description: A proposal was put to the vote.
      required:
      - proposal
      - closes_after
      - type
      properties:
        closes_after:
          type: integer
          description: The phase at whose end it closes.
          format: int32
          maximum: 10001
          minimum: 2
        proposal:
          type: integer
          description: Its number.
          format: int32
          minimum: 1
        type:
          type: string
          const: proposal_opened
    GraphomicEffectTraded:
      type: object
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
          description: 'The change in the seat''s points: minus the price, or plus the value.'
          format: int64
          maximum: 1000000000
          minimum: -1000000000
        seat:
          type: integer
          description: The customer.
          maximum: 15
          minimum: 0
        type:
          type: string
          const: traded
    GraphomicEntity:
      type: string
      description: What a row and column of the matrix stand for.
      enum:
      - player
      - bonus
      - shop
      - neutral
    GraphomicForecast:
      type: object
      description: What a firing would do.
      required:
      - move
      - points
      - endless
      - edges
      properties:
        edges:
          type: array
          description: Every edge that the pulse would cross.
          items:
            $ref: '#/components/schemas/GraphomicCrossedEdge'
        endless:
          type: boolean
          description: Whether it is a flood that would run into a cycle, and so score -10.
        move:
          $ref: '#/components/schemas/GraphomicMove'
          description: The firing.
        points:
          type: integer
          description: What it would score.
          format: int64
    GraphomicMove:
      description: One action. Adapting and firing use up a move; the rest are free.
      oneOf:
      - $ref: '#/components/schemas/GraphomicMoveAdapt'
      - $ref: '#/components/schemas/GraphomicMovePass'
      - $ref: '#/components/schemas/GraphomicMoveFire'
      - $ref: '#/components/schemas/GraphomicMoveAdvance'
      - $ref: '#/components/schemas/GraphomicMoveWeaken'
      - $ref: '#/components/schemas/GraphomicMoveGive'
      - $ref: '#/components/schemas/GraphomicMoveBuy'
      - $ref: '#/components/schemas/GraphomicMoveSell'
      - $ref: '#/components/schemas/GraphomicMovePropose'
      - $ref: '#/components/schemas/GraphomicMoveVote'
      discriminator:
        propertyName: type
        mapping:
          adapt: '#/components/schemas/GraphomicMoveAdapt'
          advance: '#/components/schemas/GraphomicMoveAdvance'
          buy: '#/components/schemas/GraphomicMoveBuy'
          fire: '#/components/schemas/GraphomicMoveFire'
          give: '#/components/schemas/GraphomicMoveGive'
          pass: '#/components/schemas/GraphomicMovePass'
          propose: '#/components/schemas/GraphomicMovePropose'
          sell: '#/components/schemas/GraphomicMoveSell'
          vote: '#/components/schemas/GraphomicMoveVote'
          weaken: '#/components/schemas/GraphomicMoveWeaken'
    GraphomicMoveAdapt:
      type: object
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
          description: 'Default: `0`.'
          maximum: 1
          minimum: 0
        to:
          type: integer
          maximum: 31
          minimum: 0
        type:
          type: string
          const: adapt
      additionalProperties: false
    GraphomicMoveAdvance:
      type: object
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
          const: advance
      additionalProperties: false
    GraphomicMoveBuy:
      type: object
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
          const: buy
      additionalProperties: false
    GraphomicMoveFire:
      type: object
      description: Send a pulse from your entity and score it (`points`).
      required:
      - type
      properties:
        edges:
          type:
          - array
          - 'null'
          description: 'Tree firing only: the traversal, as `[from, to]` pairs.'
          items:
            type: array
            items:
              type: integer
              maximum: 31
              minimum: 0
            maxItems: 2
            minItems: 2
          maxItems: 31
        graph:
          type: integer
          description: 'Default: `0`.'
          maximum: 1
          minimum: 0
        type:
          type: string
          const: fire
      additionalProperties: false
    GraphomicMoveGive:
      type: object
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
          const: give
      additionalProperties: false
    GraphomicMovePass:
      type: object
      description: Give up the rest of the phase.
      required:
      - type
      properties:
        type:
          type: string
          const: pass
      additionalProperties: false
    GraphomicMovePropose:
      type: object
      description: Put a change of the rules to the vote, and vote for it (`nomic`).
      required:
      - changes
      - type
      properties:
        changes:
          $ref: '#/components/schemas/GraphomicChanges'
        type:
          type: string
          const: propose
      additionalProperties: false
    GraphomicMoveSell:
      type: object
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
          const: sell
      additionalProperties: false
    GraphomicMoveVote:
      type: object
      description: Vote on an open proposal, once and for all (`nomic`).
      required:
      - proposal
      - for
      - type
      properties:
        for:
          type: boolean
        proposal:
          type: integer
          format: int32
          minimum: 1
        type:
          type: string
          const: vote
      additionalProperties: false
    GraphomicMoveWeaken:
      type: object
      description: Take 1 off a positive edge that leaves your entity (`power_debuff`).
      required:
      - to
      - type
      properties:
        graph:
          type: integer
          description: 'Default: `0`.'
          maximum: 1
          minimum: 0
        to:
          type: integer
          maximum: 31
          minimum: 0
        type:
          type: string
          const: weaken
      additionalProperties: false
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
          description: The bonuses that are active now.
          items:
            $ref: '#/components/schemas/GraphomicBonus'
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
        proposed:
          type: boolean
          description: Whether the seat has made a proposal in this phase. Only under `nomic`.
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
      type: object
      required:
      - phase
      - graphs
      - points
      - entities
      - players
      properties:
        adventurers:
          type: array
          description: Each seat's adventurer. Only under `adventurer`.
          items:
            $ref: '#/components/schemas/GraphomicAdventurer'
          maxItems: 16
          minItems: 2
        entities:
          type: array
          description: What each row and column stands for. A player's entity has the number of their seat.
          items:
            $ref: '#/components/schemas/GraphomicEntity'
          maxItems: 32
          minItems: 2
        graphs:
          type: array
          description: The weights, as `graphs[graph][from][to]`; 0 is no edge.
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
          maxItems: 2
          minItems: 1
        holders:
          $ref: '#/components/schemas/GraphomicStateHolders'
          description: The entity that holds each item. Only under `items`.
        moved_items:
          type: array
          description: The items that have changed hands in this phase, and so stay put. Only under `items`.
          items:
            type: string
          maxItems: 64
        phase:
          type: integer
          description: The current phase, or the last one played.
          format: int32
          maximum: 10000
          minimum: 1
        players:
          type: array
          description: Where each seat stands in this phase.
          items:
            $ref: '#/components/schemas/GraphomicPlayerState'
          maxItems: 16
          minItems: 2
        points:
          type: array
          description: Each seat's points.
          items:
            type: integer
            format: int64
          maxItems: 16
          minItems: 2
        proposals:
          type: array
          description: The open proposals, oldest first. Only under `nomic`.
          items:
            $ref: '#/components/schemas/GraphomicProposal'
          maxItems: 32
        votes_needed:
          type: integer
          description: How many votes pass a proposal, as things stand. Only under `nomic`.
          maximum: 16
          minimum: 1
        witnesses:
          type: array
          description: 'After a win by `paths`: a positive path from each winner to each opponent.'
          items:
            $ref: '#/components/schemas/GraphomicWitness'
    GraphomicProposal:
      type: object
      description: A change of the rules that is put to the vote.
      required:
      - number
      - seat
      - changes
      - closes_after
      - votes
      properties:
        changes:
          $ref: '#/components/schemas/GraphomicChanges'
          description: The new values.
        closes_after:
          type: integer
          description: The phase at whose end it closes.
          format: int32
          maximum: 10001
          minimum: 2
        number:
          type: integer
          description: Counted from 1, over the whole game.
          format: int32
          minimum: 1
        seat:
          type: integer
          description: The seat that made it.
          maximum: 15
          minimum: 0
        votes:
          type: array
          description: Each seat's vote, or null if it has cast none. That of a resigned seat does not count.
          items:
            type:
            - boolean
            - 'null'
          maxItems: 16
          minItems: 2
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
          description: The entities of one turn. The last is the same as the first.
          items:
            type: integer
            minimum: 0
          maxItems: 33
          minItems: 2
        times:
          type: integer
          description: 'The number of turns: the fewest that make the whole sum positive.'
          format: int32
          minimum: 1
    GraphomicRules:
      type: object
      description: The rules of one game. Every key has a default.
      properties:
        adventurer:
          type:
          - boolean
          - 'null'
          description: 'Give each player an adventurer that gathers gold. Default: `false`.'
        anti_cycle:
          description: The law that wears cycles down.
          oneOf:
          - $ref: '#/components/schemas/GraphomicRulesAntiCycle'
            description: The law against cycles.
          - type: 'null'
          - type: boolean
            enum:
            - false
        bonus:
          type:
          - boolean
          - 'null'
          description: 'Add the Bonus entity, a positive path to which is worth an extra move. Default: `false`.'
        graphs:
          description: 'The number of separate matrices. Default: `1`.'
          oneOf:
          - type: integer
            maximum: 2
            minimum: 1
          - type: 'null'
          - type: boolean
            enum:
            - false
        items:
          description: The items in play.
          oneOf:
          - type: array
            items:
              $ref: '#/components/schemas/GraphomicRulesItemsItem'
              description: An item, as it is at the start of the game.
            maxItems: 64
          - type: 'null'
          - type: boolean
            enum:
            - false
        max_phases:
          type: integer
          description: 'The game ends when this phase does. Default: `100`.'
          format: int32
          maximum: 10000
          minimum: 1
        neutrals:
          type: integer
          description: 'Extra entities that nobody owns, at the start. A game has at most 32 entities in all. Default: `0`.'
          maximum: 30
          minimum: 0
        nomic:
          description: Let the players change the rules by vote.
          oneOf:
          - $ref: '#/components/schemas/GraphomicRulesNomic'
            description: How the players vote on the rules.
          - type: 'null'
          - type: boolean
            enum:
            - false
        order:
          $ref: '#/components/schemas/GraphomicOrder'
          description: 'Who may act when, within a phase. Default: `"free"`.'
        own_edges:
          type: boolean
          description: 'Whether players may adapt entries in their own row and column. Default: `true`.'
        players:
          type: integer
          description: 'The number of seats. Default: `3`.'
          maximum: 16
          minimum: 2
        points:
          description: Win on points instead of paths, and allow firing.
          oneOf:
          - $ref: '#/components/schemas/GraphomicRulesPoints'
            description: The settings of the points game.
          - type: 'null'
          - type: boolean
            enum:
            - false
        power_bonus:
          type:
          - boolean
          - 'null'
          description: 'An extra move for reaching a cycle with a positive sum. Default: `false`.'
        power_debuff:
          type:
          - boolean
          - 'null'
          description: 'Make a player with 5 or more positive outgoing edges weaken one each phase. Default: `false`.'
        sad_bonus:
          type:
          - boolean
          - 'null'
          description: 'An extra move for reaching a cycle with a negative sum. Default: `false`.'
        shop:
          type:
          - boolean
          - 'null'
          description: 'Add the Shop entity, which buys and sells items. Default: `false`.'
        start:
          type:
          - array
          - 'null'
          description: One starting matrix per graph, a row and a column per entity. Null is all 0.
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
          maxItems: 2
          minItems: 1
      additionalProperties: false
    GraphomicRulesAntiCycle:
      type: string
      description: The law against cycles.
      enum:
      - v1
      - v2
    GraphomicRulesItemsItem:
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
          description: The points that the Shop charges for it.
          format: int64
          maximum: 1000000000
          minimum: 0
        value:
          type:
          - integer
          - 'null'
          description: The points that the Shop pays for it; by default, the price.
          format: int64
          maximum: 1000000000
          minimum: 0
      additionalProperties: false
    GraphomicRulesNomic:
      type: object
      description: How the players vote on the rules.
      properties:
        threshold:
          type: string
          description: 'Who must vote for a proposal: over half of those still playing, or all. Default: `"majority"`.'
          enum:
          - majority
          - unanimous
      additionalProperties: false
    GraphomicRulesPoints:
      type: object
      description: The settings of the points game.
      properties:
        firing:
          type: string
          description: 'How a pulse travels: along every route, or into each entity once. Default: `"flood"`.'
          enum:
          - flood
          - tree
        target:
          type: integer
          description: 'The score that wins. Default: `100`.'
          format: int64
          maximum: 1000000000
          minimum: 1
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
          description: Each seat's adventurer. Only under `adventurer`.
          items:
            $ref: '#/components/schemas/GraphomicAdventurer'
          maxItems: 16
          minItems: 2
        entities:
          type: array
          description: What each row and column stands for. A player's entity has the number of their seat.
          items:
            $ref: '#/components/schemas/GraphomicEntity'
          maxItems: 32
          minItems: 2
        graphs:
          type: array
          description: The weights, as `graphs[graph][from][to]`; 0 is no edge.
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
          maxItems: 2
          minItems: 1
        holders:
          $ref: '#/components/schemas/GraphomicStateHolders'
          description: The entity that holds each item. Only under `items`.
        moved_items:
          type: array
          description: The items that have changed hands in this phase, and so stay put. Only under `items`.
          items:
            type: string
          maxItems: 64
        phase:
          type: integer
          description: The current phase, or the last one played.
          format: int32
          maximum: 10000
          minimum: 1
        players:
          type: array
          description: Where each seat stands in this phase.
          items:
            $ref: '#/components/schemas/GraphomicPlayerState'
          maxItems: 16
          minItems: 2
        points:
          type: array
          description: Each seat's points.
          items:
            type: integer
            format: int64
          maxItems: 16
          minItems: 2
        proposals:
          type: array
          description: The open proposals, oldest first. Only under `nomic`.
          items:
            $ref: '#/components/schemas/GraphomicProposal'
          maxItems: 32
        votes_needed:
          type: integer
          description: How many votes pass a proposal, as things stand. Only under `nomic`.
          maximum: 16
          minimum: 1
    GraphomicStateHolders:
      type: object
      description: The entity that holds each item. Only under `items`.
      additionalProperties:
        type: integer
        minimum: 0
      propertyNames:
        type: string
    GraphomicVerdict:
      type: string
      description: What became of a proposal.
      enum:
      - passed
      - rejected
      - lapsed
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
          description: The seats that can play it now with this result, ascending.
          items:
            type: integer
            minimum: 0
        winners:
          type: array
          description: The seats that win, ascending.
          items:
            type: integer
            minimum: 0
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
          description: The entities visited, both ends included, leaving out the turns round `cycle`.
          items:
            type: integer
            minimum: 0
          maxItems: 63
          minItems: 2
        sum:
          type: integer
          description: The sum of every edge crossed, the turns round `cycle` included.
          format: int32
          minimum: 1
        to:
          type: integer
          description: The opponent's seat.
          maximum: 15
          minimum: 0
    GroupChange:
      type: object
      required:
      - group
      properties:
        group:
          $ref: '#/components/schemas/TournamentId'
      additionalProperties: false
    Hint:
      type: object
      description: A move for the seat on turn.
      required:
      - version
      - seat
      - move
      - outcome
      properties:
        move:
          $ref: '#/components/schemas/Move'
        outcome:
          $ref: '#/components/schemas/SlimetrailVerdict'
          description: What the move leads to with best play. Anything but `unknown` is proved.
        seat:
          type: integer
          minimum: 0
        version:
          type: integer
          description: The version of the match that it is for.
          format: int32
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
    Invitation:
      type: object
      description: One that waits for your answer.
      required:
      - tournament
      - name
      - game
      - by
      properties:
        by:
          $ref: '#/components/schemas/Player'
        game:
          $ref: '#/components/schemas/AnyGame'
        name:
          type: string
          description: The tournament's.
        tournament:
          $ref: '#/components/schemas/TournamentId'
    InvitationStatus:
      type: string
      enum:
      - waiting
      - accepted
      - declined
    Invitee:
      type: object
      required:
      - id
      - name
      - status
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        status:
          $ref: '#/components/schemas/InvitationStatus'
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
    Latecomer:
      type: object
      required:
      - entrant
      properties:
        entrant:
          $ref: '#/components/schemas/PlayerId'
      additionalProperties: false
    Leader:
      type: object
      required:
      - game
      - rating
      - deviation
      - score
      - wins
      - draws
      - losses
      - rank
      - player
      - name
      properties:
        deviation:
          type: number
          description: It grows with each day since the last rated match.
          format: double
        draws:
          type: integer
          format: int32
        game:
          $ref: '#/components/schemas/GameName'
        losses:
          type: integer
          format: int32
        name:
          type: string
        player:
          $ref: '#/components/schemas/PlayerId'
        rank:
          type: integer
          format: int64
        rating:
          type: number
          format: double
        score:
          type: number
          description: 'What leaderboards sort by: the rating less two deviations, or three for Graphomic.'
          format: double
        wins:
          type: integer
          format: int32
    LegalMoves:
      type: object
      required:
      - items
      - version
      properties:
        firings:
          type: array
          description: 'Graphomic only: what each firing among the items would do. Left out if there is none.'
          items:
            $ref: '#/components/schemas/GraphomicForecast'
        items:
          type: array
          description: |-
            Empty if the seat cannot act. For tree firing, the best traversal of each graph. Of the
            proposals, those that turn one rule on or off.
          items:
            $ref: '#/components/schemas/Move'
        unavailable:
          type: array
          description: 'Graphomic only: the actions that the rules have but the items lack. Left out if there is none.'
          items:
            $ref: '#/components/schemas/UnavailableAction'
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
      description: A match. Apart from players' names, it changes only through events.
      oneOf:
      - $ref: '#/components/schemas/MatchSlimetrail'
      - $ref: '#/components/schemas/MatchGraphomic'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/MatchGraphomic'
          slimetrail: '#/components/schemas/MatchSlimetrail'
    MatchGraphomic:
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
          description: The seats that offer a draw.
          items:
            type: integer
            minimum: 0
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up; null unless open.
          - type: 'null'
        game:
          type: string
          const: graphomic
        given_moves:
          type:
          - integer
          - 'null'
          description: 'Present if the match was created with `moves`: how many.'
          format: int32
          minimum: 0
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
          description: For each seat, the invited player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        result:
          oneOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: 'null'
        rules:
          $ref: '#/components/schemas/GraphomicRules'
          description: As they stand at this version, with every default filled in.
        seats:
          type: array
          description: An empty seat is null.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        state:
          $ref: '#/components/schemas/GraphomicPosition'
        status:
          $ref: '#/components/schemas/Status'
        take_back:
          oneOf:
          - $ref: '#/components/schemas/TakeBackOffer'
            description: Null unless a seat waits for consent to take a move back.
          - type: 'null'
        to_move:
          type: array
          description: |-
            The seats that may act, ascending. Empty unless playing, and while a fixed phase in which
            all have acted waits for its deadline.
          items:
            type: integer
            minimum: 0
        tournament:
          oneOf:
          - $ref: '#/components/schemas/MatchVenue'
            description: Present for a tournament's game.
          - type: 'null'
        version:
          type: integer
          description: 1 at creation, and one more with each event.
          format: int32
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
          description: Seats, ascending.
          items:
            type: integer
            minimum: 0
    MatchSlimetrail:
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
          description: The seats that offer a draw.
          items:
            type: integer
            minimum: 0
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the lobby is given up; null unless open.
          - type: 'null'
        game:
          type: string
          const: slimetrail
        given_moves:
          type:
          - integer
          - 'null'
          description: 'Present if the match was created with `moves`: how many.'
          format: int32
          minimum: 0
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
          description: For each seat, the invited player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        result:
          oneOf:
          - $ref: '#/components/schemas/MatchResult'
          - type: 'null'
        rules:
          $ref: '#/components/schemas/SlimetrailRules'
          description: As they stand at this version, with every default filled in.
        seats:
          type: array
          description: An empty seat is null.
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
        state:
          $ref: '#/components/schemas/SlimetrailState'
        status:
          $ref: '#/components/schemas/Status'
        take_back:
          oneOf:
          - $ref: '#/components/schemas/TakeBackOffer'
            description: Null unless a seat waits for consent to take a move back.
          - type: 'null'
        to_move:
          type: array
          description: |-
            The seats that may act, ascending. Empty unless playing, and while a fixed phase in which
            all have acted waits for its deadline.
          items:
            type: integer
            minimum: 0
        tournament:
          oneOf:
          - $ref: '#/components/schemas/MatchVenue'
            description: Present for a tournament's game.
          - type: 'null'
        version:
          type: integer
          description: 1 at creation, and one more with each event.
          format: int32
          minimum: 0
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: A tournament's game follows its event, whatever it began as.
    MatchVenue:
      type: object
      required:
      - id
      - round
      - table
      - no_show_ms
      properties:
        id:
          $ref: '#/components/schemas/TournamentId'
        no_show_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When a seat on turn is out for not moving.
          - type: 'null'
        no_show_ms:
          type: integer
          description: How long each seat has for its first move, from when it is first on turn.
          format: int64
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
    Move:
      anyOf:
      - $ref: '#/components/schemas/GraphomicMove'
      - $ref: '#/components/schemas/SlimetrailMove'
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
          description: How long a seat on turn may go without moving.
          format: int64
    MoveRequest:
      type: object
      required:
      - move
      properties:
        expected_phase:
          type:
          - integer
          - 'null'
          description: 'Graphomic only: refuses the move unless the match is in this phase.'
          format: int64
          minimum: 0
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuses the move unless the match is at this version.
          format: int64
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
    NewChampionship:
      type: object
      description: The settings are what each of its tournaments starts with; see `NewTournament`.
      required:
      - name
      properties:
        co_organisers:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 500
        double:
          type:
          - boolean
          - 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TournamentFormat'
          - type: 'null'
        games:
          type:
          - integer
          - 'null'
          maximum: 2
          minimum: 1
        keep_schools_apart:
          type:
          - boolean
          - 'null'
        name:
          type: string
          maxLength: 120
          minLength: 1
        rounds:
          type:
          - integer
          - 'null'
          description: For a Swiss. 4 if left out.
          minimum: 0
        school_limit:
          type:
          - integer
          - 'null'
          description: How many pupils a school may have in each tournament.
          format: int32
          minimum: 1
        tiebreaks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Tiebreak'
      additionalProperties: false
      examples:
      - name: National championship
    NewChampionshipEntrant:
      type: object
      required:
      - name
      - game
      properties:
        category:
          type:
          - string
          - 'null'
          description: Such as an age group.
          maxLength: 58
        game:
          type: string
          examples:
          - Rastros
          maxLength: 58
          minLength: 1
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
          description: Used for seeding only.
          format: int32
          maximum: 9999
          minimum: 0
        school:
          type:
          - string
          - 'null'
          maxLength: 120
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
          description: Used for seeding only.
          format: int32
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
          description: The rows under the header that were not entered, in order.
          items:
            $ref: '#/components/schemas/SkippedRow'
        warnings:
          type: array
          description: Says so if two entrants now have the same name and school, or a school is over its limit.
          items:
            type: string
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
        games:
          type:
          - integer
          - 'null'
          maximum: 2
          minimum: 1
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
          description: Who goes on where equal ranks straddle the cut, as a play-off or a lot decided.
          items:
            $ref: '#/components/schemas/PlayerId'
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
    NewInvitations:
      type: object
      required:
      - players
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 1000
          minItems: 1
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
          description: Replaces these entrants' codes. By default, only those who have no code get one.
          items:
            $ref: '#/components/schemas/PlayerId'
        sign_out:
          type: boolean
          description: Also signs them out wherever they are signed in, as after a lost slip. Needs `entrants` or `all`.
      additionalProperties: false
    NewMatch:
      oneOf:
      - $ref: '#/components/schemas/NewMatchSlimetrail'
      - $ref: '#/components/schemas/NewMatchGraphomic'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/NewMatchGraphomic'
          slimetrail: '#/components/schemas/NewMatchSlimetrail'
      examples:
      - game: slimetrail
        rules:
          variant: rastros
    NewMatchGraphomic:
      type: object
      required:
      - game
      properties:
        bots:
          type: array
          description: Built-in opponents, which take the lowest seats that are still free, in this order.
          items:
            $ref: '#/components/schemas/BotLevel'
          maxItems: 16
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        expires_in_ms:
          type:
          - integer
          - 'null'
          description: 'How long the lobby waits to fill: by default an hour, or a day if it is unlisted or a challenge.'
          format: int64
          maximum: 2592000000
          minimum: 1000
        game:
          type: string
          const: graphomic
        invite:
          type: array
          description: Players to challenge. The lowest free seats are kept for them, in this order.
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 16
        moves:
          type: array
          description: 'Slimetrail only, against a built-in opponent or with `"seat":"all"`: play starts after these.'
          items:
            $ref: '#/components/schemas/GraphomicMove'
          maxItems: 1024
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
          - $ref: '#/components/schemas/GraphomicRules'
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
    NewMatchSlimetrail:
      type: object
      required:
      - game
      properties:
        bots:
          type: array
          description: Built-in opponents, which take the lowest seats that are still free, in this order.
          items:
            $ref: '#/components/schemas/BotLevel'
          maxItems: 16
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        expires_in_ms:
          type:
          - integer
          - 'null'
          description: 'How long the lobby waits to fill: by default an hour, or a day if it is unlisted or a challenge.'
          format: int64
          maximum: 2592000000
          minimum: 1000
        game:
          type: string
          const: slimetrail
        invite:
          type: array
          description: Players to challenge. The lowest free seats are kept for them, in this order.
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 16
        moves:
          type: array
          description: 'Slimetrail only, against a built-in opponent or with `"seat":"all"`: play starts after these.'
          items:
            $ref: '#/components/schemas/SlimetrailMove'
          maxItems: 1024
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
          - $ref: '#/components/schemas/SlimetrailRules'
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
          description: In a draw, the seats that take no share.
          items:
            type: integer
            minimum: 0
        winners:
          type: array
          description: The winning seats. None is a draw or, with `forfeit`, a forfeit by everyone.
          items:
            type: integer
            minimum: 0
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
      oneOf:
      - $ref: '#/components/schemas/NewTournamentSlimetrail'
      - $ref: '#/components/schemas/NewTournamentGraphomic'
      - $ref: '#/components/schemas/NewTournamentOther'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/NewTournamentGraphomic'
          other: '#/components/schemas/NewTournamentOther'
          slimetrail: '#/components/schemas/NewTournamentSlimetrail'
      examples:
      - name: Club night
        format: swiss
        game: slimetrail
        play: board
        rounds: 4
    NewTournamentGraphomic:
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
          type: string
          const: graphomic
        game_name:
          type:
          - string
          - 'null'
          description: What `other` is called.
          maxLength: 120
          minLength: 1
        games:
          type:
          - integer
          - 'null'
          description: 'The games in each pairing: 1, or 2 with seats exchanged. 1 if left out.'
          maximum: 2
          minimum: 1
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
          description: Ten minutes if left out.
          format: int64
        play:
          oneOf:
          - $ref: '#/components/schemas/Play'
            description: '`online` if left out, unless the game is `other`.'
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
          - $ref: '#/components/schemas/GraphomicRules'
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
          description: In the order in which they apply; by default the usual ones for the format.
          items:
            $ref: '#/components/schemas/Tiebreak'
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: '`private` if left out. Its matches follow it.'
          - type: 'null'
      additionalProperties: false
    NewTournamentOther:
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
          type: string
          const: other
        game_name:
          type:
          - string
          - 'null'
          description: What `other` is called.
          maxLength: 120
          minLength: 1
        games:
          type:
          - integer
          - 'null'
          description: 'The games in each pairing: 1, or 2 with seats exchanged. 1 if left out.'
          maximum: 2
          minimum: 1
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
          description: Ten minutes if left out.
          format: int64
        play:
          oneOf:
          - $ref: '#/components/schemas/Play'
            description: '`online` if left out, unless the game is `other`.'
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
          description: In the order in which they apply; by default the usual ones for the format.
          items:
            $ref: '#/components/schemas/Tiebreak'
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: '`private` if left out. Its matches follow it.'
          - type: 'null'
      additionalProperties: false
    NewTournamentSlimetrail:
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
          type: string
          const: slimetrail
        game_name:
          type:
          - string
          - 'null'
          description: What `other` is called.
          maxLength: 120
          minLength: 1
        games:
          type:
          - integer
          - 'null'
          description: 'The games in each pairing: 1, or 2 with seats exchanged. 1 if left out.'
          maximum: 2
          minimum: 1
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
          description: Ten minutes if left out.
          format: int64
        play:
          oneOf:
          - $ref: '#/components/schemas/Play'
            description: '`online` if left out, unless the game is `other`.'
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
          - $ref: '#/components/schemas/SlimetrailRules'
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
          description: In the order in which they apply; by default the usual ones for the format.
          items:
            $ref: '#/components/schemas/Tiebreak'
        visibility:
          oneOf:
          - $ref: '#/components/schemas/Visibility'
            description: '`private` if left out. Its matches follow it.'
          - type: 'null'
      additionalProperties: false
    NewWebhook:
      type: object
      required:
      - url
      properties:
        events:
          type:
          - array
          - 'null'
          description: If left out, all that apply but `match.your_turn`.
          items:
            $ref: '#/components/schemas/WebhookEvent'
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
    OpenTable:
      type: object
      description: Its numbers are as in `Table`.
      required:
      - number
      - pairing
      - game
      - entrants
      properties:
        entrants:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/Player'
        game:
          type: integer
          minimum: 0
        number:
          type: integer
          minimum: 0
        pairing:
          type: integer
          minimum: 0
    OverLimit:
      type: object
      description: A school with more pupils in a tournament than `school_limit`. Those who withdrew do not count.
      required:
      - tournament
      - tournament_name
      - school
      - entrants
      - over
      properties:
        entrants:
          type: integer
          description: How many it has there.
          minimum: 0
        over:
          type: array
          description: Those who were entered last.
          items:
            $ref: '#/components/schemas/Player'
        school:
          type: string
        tournament:
          $ref: '#/components/schemas/TournamentId'
        tournament_name:
          type: string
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
      type: object
      required:
      - id
      - name
      - erased
      - created_at
      - ratings
      - challenges
      - is_on_roster
      - has_recovery_code
      properties:
        challenges:
          type: boolean
          description: Whether others may challenge you.
        created_at:
          $ref: '#/components/schemas/Time'
        erased:
          type: boolean
        has_recovery_code:
          type: boolean
        id:
          $ref: '#/components/schemas/PlayerId'
        is_on_roster:
          type: boolean
          description: Whether an organiser entered you, so that you are sheltered as a pupil.
        name:
          type: string
        ratings:
          type: array
          description: One for each game in which the player has a rated result.
          items:
            $ref: '#/components/schemas/Rating'
    Page_ChampionshipInBrief:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipInBrief'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Delivery:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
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
            $ref: '#/components/schemas/Event'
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
            $ref: '#/components/schemas/Game'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Invitation:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    Page_Invitee:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Invitee'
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
            $ref: '#/components/schemas/Leader'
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
            $ref: '#/components/schemas/Match'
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
            $ref: '#/components/schemas/Player'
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
            $ref: '#/components/schemas/QrCode'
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
            $ref: '#/components/schemas/RatingChange'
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
            $ref: '#/components/schemas/ResultEntry'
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
            $ref: '#/components/schemas/SignInLink'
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
            $ref: '#/components/schemas/TokenInfo'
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
            $ref: '#/components/schemas/Tournament'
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
            $ref: '#/components/schemas/TournamentChange'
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
            $ref: '#/components/schemas/Webhook'
        next:
          type:
          - string
          - 'null'
          description: Pass it as `after` for the next page. Null at the end.
    PairedGroups:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        next:
          type:
          - string
          - 'null'
          description: Always null.
        warnings:
          type: array
          description: The event's, if it has any.
          items:
            $ref: '#/components/schemas/TournamentWarning'
    PairedRound:
      type: object
      required:
      - tournament
      - number
      - tables
      - byes
      - bye_kinds
      - left_out
      properties:
        bye_kinds:
          type: array
          description: The kind of each of the `byes`.
          items:
            $ref: '#/components/schemas/ByeKind'
        byes:
          type: array
          description: Everyone who sits this round out, by request too.
          items:
            $ref: '#/components/schemas/PlayerId'
        left_out:
          type: array
          description: 'Online: those who missed a game and have not shown up since, and so were not waited for.'
          items:
            $ref: '#/components/schemas/PlayerId'
        number:
          type: integer
          minimum: 0
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        tournament:
          $ref: '#/components/schemas/TournamentId'
        warnings:
          type: array
          description: The tournament's, if it has any.
          items:
            $ref: '#/components/schemas/TournamentWarning'
    PatchOperation:
      description: One step of an RFC 6902 patch. `path` is a JSON Pointer into the match.
      oneOf:
      - $ref: '#/components/schemas/PatchOperationAdd'
      - $ref: '#/components/schemas/PatchOperationRemove'
      - $ref: '#/components/schemas/PatchOperationReplace'
      discriminator:
        propertyName: op
        mapping:
          add: '#/components/schemas/PatchOperationAdd'
          remove: '#/components/schemas/PatchOperationRemove'
          replace: '#/components/schemas/PatchOperationReplace'
    PatchOperationAdd:
      type: object
      required:
      - path
      - value
      - op
      properties:
        op:
          type: string
          const: add
        path:
          type: string
        value: {}
    PatchOperationRemove:
      type: object
      required:
      - path
      - op
      properties:
        op:
          type: string
          const: remove
        path:
          type: string
    PatchOperationReplace:
      type: object
      required:
      - path
      - value
      - op
      properties:
        op:
          type: string
          const: replace
        path:
          type: string
        value: {}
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
          description: How long each seat has for its first move, from when it is first on turn.
          format: int64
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
      oneOf:
      - $ref: '#/components/schemas/PositionSlimetrail'
      - $ref: '#/components/schemas/PositionGraphomic'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/PositionGraphomic'
          slimetrail: '#/components/schemas/PositionSlimetrail'
      examples:
      - game: slimetrail
        moves:
        - to: d4
    PositionGraphomic:
      type: object
      required:
      - game
      properties:
        game:
          type: string
          const: graphomic
        moves:
          type: array
          description: Played from the start.
          items:
            $ref: '#/components/schemas/GraphomicMove'
          maxItems: 2000
        preset:
          type:
          - string
          - 'null'
          description: A preset's name from `GET /games`, in place of `rules`.
        rules:
          oneOf:
          - $ref: '#/components/schemas/GraphomicRules'
            description: The game's defaults if left out.
          - type: 'null'
        seats:
          type:
          - array
          - 'null'
          description: Who played each move. By default it is the lowest seat on turn.
          items:
            type: integer
            minimum: 0
      additionalProperties: false
    PositionSlimetrail:
      type: object
      required:
      - game
      properties:
        game:
          type: string
          const: slimetrail
        moves:
          type: array
          description: Played from the start.
          items:
            $ref: '#/components/schemas/SlimetrailMove'
          maxItems: 2000
        preset:
          type:
          - string
          - 'null'
          description: A preset's name from `GET /games`, in place of `rules`.
        rules:
          oneOf:
          - $ref: '#/components/schemas/SlimetrailRules'
            description: The game's defaults if left out.
          - type: 'null'
        seats:
          type:
          - array
          - 'null'
          description: Who played each move. By default it is the lowest seat on turn.
          items:
            type: integer
            minimum: 0
      additionalProperties: false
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
    PresetGraphomic:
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
          $ref: '#/components/schemas/GraphomicRules'
    PresetSlimetrail:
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
          $ref: '#/components/schemas/SlimetrailRules'
    Problem:
      type: object
      description: An RFC 9457 problem document.
      required:
      - code
      - reason
      - params
      - detail
      - type
      - title
      - status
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
          $ref: '#/components/schemas/ExplanationParams'
          description: The particulars, such as the row, the cell, the seat or the limit.
        reason:
          type: string
          description: Stable too, and finer than the code. The document's `x-reasons` lists them with their params.
        status:
          type: integer
          format: int32
          minimum: 0
        title:
          type: string
        type:
          type: string
          description: 'Always `about:blank`: `code` tells problems apart.'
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
          description: One for each game in which the player has a rated result.
          items:
            $ref: '#/components/schemas/Rating'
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
    Puzzle:
      type: object
      description: A Slimetrail position in which exactly one move wins.
      required:
      - id
      - rules
      - moves
      - seat
      - level
      - theme
      - moves_to_win
      properties:
        id:
          type: string
          examples:
          - e21d568f
        level:
          type: integer
          description: From 1, the easiest.
          format: int32
          minimum: 0
        moves:
          type: array
          description: Played from the start, they lead to the position.
          items:
            $ref: '#/components/schemas/SlimetrailMove'
        moves_to_win:
          type: integer
          description: The moves of her own that the quickest win takes against the best defence.
          minimum: 0
        rules:
          $ref: '#/components/schemas/SlimetrailRules'
          description: With `moves`, it is what `POST /analysis` takes.
        seat:
          type: integer
          description: The seat that is to move and win.
          minimum: 0
        theme:
          $ref: '#/components/schemas/PuzzleTheme'
    PuzzleAttempt:
      type: object
      required:
      - status
      - line
      - refutation
      - progress
      properties:
        line:
          type: array
          description: Your moves with the replies, from the puzzle's position. A wrong move is its last.
          items:
            $ref: '#/components/schemas/SlimetrailMove'
        progress:
          oneOf:
          - $ref: '#/components/schemas/PuzzleProgress'
            description: Yours, once the attempt has ended. It is null without a token.
          - type: 'null'
        refutation:
          oneOf:
          - $ref: '#/components/schemas/PuzzleRefutation'
            description: What follows the line, if the status is `failed`.
          - type: 'null'
        status:
          $ref: '#/components/schemas/PuzzleStatus'
    PuzzleMoves:
      type: object
      required:
      - moves
      properties:
        moves:
          type: array
          description: All of your own moves from the puzzle's position, without the replies.
          items:
            $ref: '#/components/schemas/SlimetrailMove'
          maxItems: 24
          minItems: 1
      additionalProperties: false
      examples:
      - moves:
        - to: c3
    PuzzleProgress:
      type: object
      required:
      - level
      - levels
      - stars
      - stars_in_a_level
      - tried
      - solved
      properties:
        level:
          type: integer
          description: That of the puzzles that you are given.
          format: int32
          minimum: 0
        levels:
          type: integer
          description: The highest level.
          format: int32
          minimum: 0
        solved:
          type: integer
          minimum: 0
        stars:
          type: integer
          description: Earned towards the next level.
          format: int32
          minimum: 0
        stars_in_a_level:
          type: integer
          format: int32
          minimum: 0
        tried:
          type: integer
          description: The puzzles that you have solved, failed or asked the answer to.
          minimum: 0
    PuzzleRefutation:
      type: object
      description: How the opponent wins after a wrong move.
      required:
      - moves
      - cause
      properties:
        cause:
          $ref: '#/components/schemas/PuzzleRefutationCause'
          description: What happens in them.
        moves:
          type: array
          description: Both sides' moves to the end of the game, the opponent's first. None if the wrong move ended it.
          items:
            $ref: '#/components/schemas/SlimetrailMove'
    PuzzleRefutationCause:
      type: string
      description: What happens in a refutation.
      enum:
      - entered_goal
      - goal_reached
      - goal_cut_off
      - odd_cells
      - blocked
    PuzzleStatus:
      type: string
      description: Where an attempt stands.
      enum:
      - playing
      - solved
      - failed
    PuzzleTheme:
      type: string
      description: The idea that wins a puzzle. If several fit, it is the first of these.
      enum:
      - parity
      - blocking
      - cut_off
      - forcing
      - detour
    PuzzleWithSolution:
      type: object
      required:
      - puzzle
      - solution
      properties:
        puzzle:
          $ref: '#/components/schemas/Puzzle'
        solution:
          type: array
          description: 'The quickest win against the longest defence: both sides'' moves, to the end of the game.'
          items:
            $ref: '#/components/schemas/SlimetrailMove'
    PuzzleWorksheet:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          description: The shortest first.
          items:
            $ref: '#/components/schemas/PuzzleWithSolution'
    QrCode:
      type: object
      required:
      - rows
      properties:
        rows:
          type: array
          description: A square of `1` for dark and `0` for light. Leave a light margin of four around it.
          items:
            type: string
    QrTexts:
      type: object
      required:
      - texts
      properties:
        texts:
          type: array
          description: Each of up to 300 bytes.
          items:
            type: string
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
          description: It grows with each day since the last rated match.
          format: double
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
          description: 'What leaderboards sort by: the rating less two deviations, or three for Graphomic.'
          format: double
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
          description: The result's place in the results feed.
          format: int64
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: Null if the match is unlisted and the caller did not play in it.
          - type: 'null'
        rating:
          type: number
          description: The rating after the match.
          format: double
    Record:
      description: Everything needed to replay a match. An import needs only `game` and `actions`.
      oneOf:
      - $ref: '#/components/schemas/RecordSlimetrail'
      - $ref: '#/components/schemas/RecordGraphomic'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/RecordGraphomic'
          slimetrail: '#/components/schemas/RecordSlimetrail'
    RecordGraphomic:
      type: object
      description: Everything needed to replay a match. An import needs only `game` and `actions`.
      required:
      - game
      - actions
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/RecordedActionGraphomic'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
            description: 'For information: an import has no running clock, and is never rated.'
          - type: 'null'
        created_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        fixed_phases:
          type: boolean
          description: Whether each phase lasts until an `end_phase` action, as under a fixed clock.
        format_version:
          type:
          - integer
          - 'null'
          description: '1.'
          format: int32
          minimum: 0
        game:
          type: string
          const: graphomic
        given_moves:
          type:
          - integer
          - 'null'
          description: How many of the first moves came with the match, and were not chosen by its players.
          format: int32
          minimum: 0
        id:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: The match that the record came from. An import gets an id of its own.
          - type: 'null'
        players:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/RecordedPlayer'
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
          - $ref: '#/components/schemas/GraphomicRules'
          - type: 'null'
        rules_version:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
      additionalProperties: false
    RecordSlimetrail:
      type: object
      description: Everything needed to replay a match. An import needs only `game` and `actions`.
      required:
      - game
      - actions
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/RecordedActionSlimetrail'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
            description: 'For information: an import has no running clock, and is never rated.'
          - type: 'null'
        created_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        fixed_phases:
          type: boolean
          description: Whether each phase lasts until an `end_phase` action, as under a fixed clock.
        format_version:
          type:
          - integer
          - 'null'
          description: '1.'
          format: int32
          minimum: 0
        game:
          type: string
          const: slimetrail
        given_moves:
          type:
          - integer
          - 'null'
          description: How many of the first moves came with the match, and were not chosen by its players.
          format: int32
          minimum: 0
        id:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: The match that the record came from. An import gets an id of its own.
          - type: 'null'
        players:
          type: array
          description: In seat order.
          items:
            $ref: '#/components/schemas/RecordedPlayer'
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
          - $ref: '#/components/schemas/SlimetrailRules'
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
          description: May be left out of a move when only one seat can act, of a draw and of a phase's end.
          minimum: 0
        type:
          $ref: '#/components/schemas/ActionType'
          description: '`move` if left out.'
      additionalProperties: false
    RecordedActionGraphomic:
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
          - $ref: '#/components/schemas/GraphomicMove'
          - type: 'null'
        seat:
          type:
          - integer
          - 'null'
          description: May be left out of a move when only one seat can act, of a draw and of a phase's end.
          minimum: 0
        type:
          $ref: '#/components/schemas/ActionType'
          description: '`move` if left out.'
      additionalProperties: false
    RecordedActionSlimetrail:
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
          - $ref: '#/components/schemas/SlimetrailMove'
          - type: 'null'
        seat:
          type:
          - integer
          - 'null'
          description: May be left out of a move when only one seat can act, of a draw and of a phase's end.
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
    Report_Certificate:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Certificate'
        revision:
          type: integer
          description: The tournament's revision.
          format: int32
          minimum: 0
    Report_CrosstableRow:
      type: object
      required:
      - revision
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CrosstableRow'
        revision:
          type: integer
          description: The tournament's revision.
          format: int32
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
            $ref: '#/components/schemas/Entrant'
        revision:
          type: integer
          description: The tournament's revision.
          format: int32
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
            $ref: '#/components/schemas/Round'
        revision:
          type: integer
          description: The tournament's revision.
          format: int32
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
            $ref: '#/components/schemas/SchoolStanding'
        revision:
          type: integer
          description: The tournament's revision.
          format: int32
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
            $ref: '#/components/schemas/Standing'
        revision:
          type: integer
          description: The tournament's revision.
          format: int32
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
            $ref: '#/components/schemas/TournamentGame'
        revision:
          type: integer
          description: The tournament's revision.
          format: int32
          minimum: 0
    RequestedBye:
      type: string
      description: What a requested bye is worth.
      enum:
      - zero
      - half
    ResultEntry:
      type: object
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
          description: Rises in commit order.
          format: int64
        finished_at:
          $ref: '#/components/schemas/Time'
        game:
          $ref: '#/components/schemas/AnyGame'
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: Null for a game on a board, a forfeit or a correction.
          - type: 'null'
        out:
          type:
          - array
          - 'null'
          description: In a draw, the seats that take no share.
          items:
            type: integer
            format: int32
        parent:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: The event, if the tournament is one of its groups or its final.
          - type: 'null'
        rated:
          type: boolean
        result:
          $ref: '#/components/schemas/MatchResult'
          description: With no match, the reason is `entered` or `forfeit`.
        round:
          type:
          - integer
          - 'null'
          format: int32
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        supersedes:
          type:
          - integer
          - 'null'
          description: The entry that this one corrects.
          format: int64
        table:
          type:
          - integer
          - 'null'
          format: int32
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
          - type: 'null'
    Review:
      type: object
      required:
      - items
      - summaries
      - unjudged_moves
      properties:
        items:
          type: array
          description: One for each move that was not taken back, in order.
          items:
            $ref: '#/components/schemas/SlimetrailReviewedMove'
        summaries:
          type: array
          description: One for each seat.
          items:
            $ref: '#/components/schemas/ReviewSummary'
        unjudged_moves:
          type: integer
          description: How many of the first moves come before the part that is wholly judged.
          minimum: 0
    ReviewStory:
      type: string
      description: |-
        `let_win_go` and `won_back` are about the position before the seat's last move that threw away a
        win, `kept_win` about the first of its unbroken run of won positions, and `stopped_early` about the
        last position, which was won. `never_had_win` is proved. `unjudged` is about the last position that
        was not judged, if the seat's move from there is proved to lose.
      enum:
      - let_win_go
      - won_back
      - kept_win
      - stopped_early
      - never_had_win
      - unjudged
    ReviewSummary:
      type: object
      description: How the game went for one seat.
      required:
      - story
      properties:
        after_move:
          type:
          - integer
          - 'null'
          description: The position that the story is about, as the number of moves played. Null if there is none.
          minimum: 0
        story:
          $ref: '#/components/schemas/ReviewStory'
    Room:
      type: object
      description: A group, a final or an unsplit tournament, with the games that it is waiting for.
      required:
      - tournament
      - tournament_name
      - stage
      - status
      - entrants
      - round
      - rounds
      - tables
      - open_tables
      properties:
        entrants:
          type: integer
          minimum: 0
        open_tables:
          type: array
          items:
            $ref: '#/components/schemas/OpenTable'
        round:
          type: integer
          description: The latest round's number, or 0.
          minimum: 0
        rounds:
          type: integer
          minimum: 0
        stage:
          $ref: '#/components/schemas/TournamentId'
          description: 'Where its results are entered: the group, the final or the tournament itself.'
        stage_name:
          type:
          - string
          - 'null'
          description: Null in a tournament that is not split.
        status:
          $ref: '#/components/schemas/TournamentStatus'
        tables:
          type: integer
          description: How many games that round has.
          minimum: 0
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: The whole tournament.
        tournament_name:
          type: string
    Round:
      type: object
      required:
      - tournament
      - number
      - tables
      - byes
      - bye_kinds
      - left_out
      properties:
        bye_kinds:
          type: array
          description: The kind of each of the `byes`.
          items:
            $ref: '#/components/schemas/ByeKind'
        byes:
          type: array
          description: Everyone who sits this round out, by request too.
          items:
            $ref: '#/components/schemas/PlayerId'
        left_out:
          type: array
          description: 'Online: those who missed a game and have not shown up since, and so were not waited for.'
          items:
            $ref: '#/components/schemas/PlayerId'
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
          description: The sum of the scores that count.
          format: double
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
      description: A message from the server, in a text frame. Clients ignore types that they don't know.
      oneOf:
      - $ref: '#/components/schemas/ServerMessageSnapshot'
      - $ref: '#/components/schemas/ServerMessageDiff'
      - $ref: '#/components/schemas/ServerMessageAuthenticated'
      - $ref: '#/components/schemas/ServerMessageAck'
      - $ref: '#/components/schemas/ServerMessageError'
      - $ref: '#/components/schemas/ServerMessageLegalMoves'
      - $ref: '#/components/schemas/ServerMessageHint'
      - $ref: '#/components/schemas/ServerMessagePong'
      - $ref: '#/components/schemas/ServerMessagePresence'
      - $ref: '#/components/schemas/ServerMessageRematchStarted'
      - $ref: '#/components/schemas/ServerMessageSubscribed'
      - $ref: '#/components/schemas/ServerMessageChallenged'
      - $ref: '#/components/schemas/ServerMessageMatchStarted'
      - $ref: '#/components/schemas/ServerMessageYourTurn'
      - $ref: '#/components/schemas/ServerMessageMatchEnded'
      - $ref: '#/components/schemas/ServerMessageInvited'
      - $ref: '#/components/schemas/ServerMessageInvitationClosed'
      - $ref: '#/components/schemas/ServerMessageLobbies'
      - $ref: '#/components/schemas/ServerMessageLobby'
      - $ref: '#/components/schemas/ServerMessageLobbyClosed'
      - $ref: '#/components/schemas/ServerMessageTournament'
      discriminator:
        propertyName: type
        mapping:
          ack: '#/components/schemas/ServerMessageAck'
          authenticated: '#/components/schemas/ServerMessageAuthenticated'
          challenged: '#/components/schemas/ServerMessageChallenged'
          diff: '#/components/schemas/ServerMessageDiff'
          error: '#/components/schemas/ServerMessageError'
          hint: '#/components/schemas/ServerMessageHint'
          invitation_closed: '#/components/schemas/ServerMessageInvitationClosed'
          invited: '#/components/schemas/ServerMessageInvited'
          legal_moves: '#/components/schemas/ServerMessageLegalMoves'
          lobbies: '#/components/schemas/ServerMessageLobbies'
          lobby: '#/components/schemas/ServerMessageLobby'
          lobby_closed: '#/components/schemas/ServerMessageLobbyClosed'
          match_ended: '#/components/schemas/ServerMessageMatchEnded'
          match_started: '#/components/schemas/ServerMessageMatchStarted'
          pong: '#/components/schemas/ServerMessagePong'
          presence: '#/components/schemas/ServerMessagePresence'
          rematch_started: '#/components/schemas/ServerMessageRematchStarted'
          snapshot: '#/components/schemas/ServerMessageSnapshot'
          subscribed: '#/components/schemas/ServerMessageSubscribed'
          tournament: '#/components/schemas/ServerMessageTournament'
          your_turn: '#/components/schemas/ServerMessageYourTurn'
    ServerMessageAck:
      type: object
      description: The request with this `id` is committed.
      required:
      - type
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
        type:
          type: string
          const: ack
        version:
          type:
          - integer
          - 'null'
          description: The version that the request led to.
          format: int32
          minimum: 0
        warnings:
          type: array
          description: Why a set-up that was just created is degenerate.
          items:
            $ref: '#/components/schemas/Warning'
    ServerMessageAuthenticated:
      type: object
      required:
      - player
      - type
      properties:
        player:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: authenticated
    ServerMessageChallenged:
      type: object
      description: 'A seat is kept for you: join or decline.'
      required:
      - match
      - type
      properties:
        match:
          $ref: '#/components/schemas/Match'
        type:
          type: string
          const: challenged
    ServerMessageDiff:
      type: object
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
          description: 'RFC 6902: turns the previous version of the match into this one.'
          items:
            $ref: '#/components/schemas/PatchOperation'
        type:
          type: string
          const: diff
        version:
          type: integer
          format: int32
          minimum: 0
    ServerMessageError:
      type: object
      required:
      - code
      - reason
      - params
      - detail
      - type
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
        id:
          type:
          - string
          - 'null'
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        params:
          $ref: '#/components/schemas/ExplanationParams'
          description: The particulars, such as the row, the cell, the seat or the limit.
        reason:
          type: string
          description: Stable too, and finer than the code. The document's `x-reasons` lists them with their params.
        retry_after:
          type:
          - integer
          - 'null'
          description: Seconds until the same request may succeed.
          format: int64
          minimum: 0
        type:
          type: string
          const: error
    ServerMessageHint:
      type: object
      description: The answer to `hint`.
      required:
      - version
      - seat
      - move
      - outcome
      - match
      - type
      properties:
        id:
          type:
          - string
          - 'null'
        match:
          $ref: '#/components/schemas/MatchId'
        move:
          $ref: '#/components/schemas/Move'
        outcome:
          $ref: '#/components/schemas/SlimetrailVerdict'
          description: What the move leads to with best play. Anything but `unknown` is proved.
        seat:
          type: integer
          minimum: 0
        type:
          type: string
          const: hint
        version:
          type: integer
          description: The version of the match that it is for.
          format: int32
          minimum: 0
    ServerMessageInvitationClosed:
      type: object
      description: Your invitation was answered or taken back, or its tournament is over.
      required:
      - tournament
      - type
      properties:
        tournament:
          $ref: '#/components/schemas/TournamentId'
        type:
          type: string
          const: invitation_closed
    ServerMessageInvited:
      type: object
      description: 'You are invited to a tournament: join or decline.'
      required:
      - invitation
      - type
      properties:
        invitation:
          $ref: '#/components/schemas/Invitation'
        type:
          type: string
          const: invited
    ServerMessageLegalMoves:
      type: object
      required:
      - items
      - match
      - version
      - type
      properties:
        firings:
          type: array
          description: 'Graphomic only: what each firing among the items would do. Left out if there is none.'
          items:
            $ref: '#/components/schemas/GraphomicForecast'
        items:
          type: array
          description: |-
            Empty if the seat cannot act. For tree firing, the best traversal of each graph. Of the
            proposals, those that turn one rule on or off.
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
          const: legal_moves
        unavailable:
          type: array
          description: 'Graphomic only: the actions that the rules have but the items lack. Left out if there is none.'
          items:
            $ref: '#/components/schemas/UnavailableAction'
        version:
          type: integer
          format: int32
          minimum: 0
    ServerMessageLobbies:
      type: object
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
          const: lobbies
    ServerMessageLobby:
      type: object
      description: A lobby opened or changed.
      required:
      - lobby
      - type
      properties:
        lobby:
          $ref: '#/components/schemas/Lobby'
        type:
          type: string
          const: lobby
    ServerMessageLobbyClosed:
      type: object
      description: A lobby left the list.
      required:
      - match
      - type
      properties:
        match:
          $ref: '#/components/schemas/MatchId'
        type:
          type: string
          const: lobby_closed
    ServerMessageMatchEnded:
      type: object
      description: One of your matches finished or was aborted.
      required:
      - match
      - type
      properties:
        match:
          $ref: '#/components/schemas/Match'
        type:
          type: string
          const: match_ended
    ServerMessageMatchStarted:
      type: object
      required:
      - match
      - type
      properties:
        match:
          $ref: '#/components/schemas/Match'
        type:
          type: string
          const: match_started
    ServerMessagePong:
      type: object
      description: The server's time, against which to draw clocks.
      required:
      - time
      - type
      properties:
        time:
          $ref: '#/components/schemas/Time'
        type:
          type: string
          const: pong
    ServerMessagePresence:
      type: object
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
          description: For each seat, whether its player is connected.
          items:
            type: boolean
        spectators:
          type: integer
          minimum: 0
        type:
          type: string
          const: presence
    ServerMessageRematchStarted:
      type: object
      description: The players of a match that you watch have begun its rematch.
      required:
      - match
      - rematch
      - earlier
      - type
      properties:
        earlier:
          type: boolean
          description: It had begun when you subscribed.
        match:
          $ref: '#/components/schemas/MatchId'
        rematch:
          $ref: '#/components/schemas/MatchId'
        type:
          type: string
          const: rematch_started
    ServerMessageSnapshot:
      type: object
      description: The match as it stands; diffs follow.
      required:
      - match
      - type
      properties:
        match:
          $ref: '#/components/schemas/Match'
        type:
          type: string
          const: snapshot
    ServerMessageSubscribed:
      type: object
      description: 'The feed is on: nothing that happens from now on is missed.'
      required:
      - feed
      - type
      properties:
        feed:
          $ref: '#/components/schemas/Feed'
        type:
          type: string
          const: subscribed
    ServerMessageTournament:
      type: object
      description: 'How a tournament stands: on subscribing, and again after changes.'
      required:
      - tournament
      - leaders
      - type
      properties:
        leaders:
          type: array
          description: The first hundred of the standings.
          items:
            $ref: '#/components/schemas/Standing'
        tournament:
          $ref: '#/components/schemas/Tournament'
        type:
          type: string
          const: tournament
    ServerMessageYourTurn:
      type: object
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
          const: your_turn
    ServerTime:
      type: object
      required:
      - time
      properties:
        time:
          $ref: '#/components/schemas/Time'
    Setup:
      description: Everything that is settled when a match is created.
      oneOf:
      - $ref: '#/components/schemas/SetupSlimetrail'
      - $ref: '#/components/schemas/SetupGraphomic'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/SetupGraphomic'
          slimetrail: '#/components/schemas/SetupSlimetrail'
    SetupGraphomic:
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
        fixed_phases:
          type: boolean
          description: |-
            Present if each phase ends with a `phase_ended` event: under a fixed clock, or in an import
            of such a match.
        game:
          type: string
          const: graphomic
        given_moves:
          type: integer
          description: How many of the moves that follow came with the request, and were not chosen by the players.
          format: int32
          minimum: 0
        imported:
          type: boolean
        move_limit_ms:
          type:
          - integer
          - 'null'
          description: How long a seat on turn may go without moving.
          format: int64
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          description: For each seat, the player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        rules:
          $ref: '#/components/schemas/GraphomicRules'
        rules_version:
          type: integer
          format: int32
          minimum: 0
        seats:
          type: array
          description: Who sits where from the start.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/Placement'
          - type: 'null'
        visibility:
          $ref: '#/components/schemas/Visibility'
    SetupSlimetrail:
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
        fixed_phases:
          type: boolean
          description: |-
            Present if each phase ends with a `phase_ended` event: under a fixed clock, or in an import
            of such a match.
        game:
          type: string
          const: slimetrail
        given_moves:
          type: integer
          description: How many of the moves that follow came with the request, and were not chosen by the players.
          format: int32
          minimum: 0
        imported:
          type: boolean
        move_limit_ms:
          type:
          - integer
          - 'null'
          description: How long a seat on turn may go without moving.
          format: int64
        rated:
          type: boolean
        rematch_of:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        reserved:
          type: array
          description: For each seat, the player that it is kept for.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
        rules:
          $ref: '#/components/schemas/SlimetrailRules'
        rules_version:
          type: integer
          format: int32
          minimum: 0
        seats:
          type: array
          description: Who sits where from the start.
          items:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
            - type: 'null'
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
      description: Signs one token out, and can do nothing else.
      format: uuid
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
          description: The player's other tokens.
          format: int64
        sole_organiser_of:
          type: integer
          description: The events that nobody else organises.
          format: int64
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
          description: Every legal move.
          items:
            $ref: '#/components/schemas/SlimetrailAnalysedMove'
        outcome:
          $ref: '#/components/schemas/SlimetrailVerdict'
          description: The position's result. Once the game is over, it is for the seat that would be next.
    SlimetrailBoard:
      description: A grid, with `a1` at bottom left, or a graph.
      oneOf:
      - $ref: '#/components/schemas/SlimetrailBoardSquare'
      - $ref: '#/components/schemas/SlimetrailBoardOrthogonal'
      - $ref: '#/components/schemas/SlimetrailBoardHex'
      - $ref: '#/components/schemas/SlimetrailBoardGraph'
      discriminator:
        propertyName: type
        mapping:
          graph: '#/components/schemas/SlimetrailBoardGraph'
          hex: '#/components/schemas/SlimetrailBoardHex'
          orthogonal: '#/components/schemas/SlimetrailBoardOrthogonal'
          square: '#/components/schemas/SlimetrailBoardSquare'
    SlimetrailBoardGraph:
      type: object
      description: Any connected graph of up to 1,024 vertices.
      required:
      - type
      - edges
      properties:
        edges:
          type: array
          description: Each undirected edge once, as the names of its ends. Names hold no control character.
          items:
            type: array
            items:
              type: string
              maxLength: 32
              minLength: 1
            maxItems: 2
            minItems: 2
            uniqueItems: true
          maxItems: 8192
          minItems: 1
          uniqueItems: true
        positions:
          $ref: '#/components/schemas/SlimetrailBoardGraphPositions'
          description: Where to draw some or all of the vertices, as `[x, y]` by name.
        type:
          type: string
          const: graph
      additionalProperties: false
    SlimetrailBoardGraphPositions:
      type: object
      description: Where to draw some or all of the vertices, as `[x, y]` by name.
      additionalProperties:
        type: array
        items:
          type: number
        maxItems: 2
        minItems: 2
      maxProperties: 1024
      propertyNames:
        type: string
        maxLength: 32
        minLength: 1
    SlimetrailBoardHex:
      type: object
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
          const: hex
        width:
          type: integer
          description: The number of files.
          maximum: 26
          minimum: 2
      additionalProperties: false
    SlimetrailBoardOrthogonal:
      type: object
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
          const: orthogonal
        width:
          type: integer
          description: The number of files.
          maximum: 26
          minimum: 2
      additionalProperties: false
    SlimetrailBoardSquare:
      type: object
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
          const: square
        width:
          type: integer
          description: The number of files.
          maximum: 26
          minimum: 2
      additionalProperties: false
    SlimetrailGeometry:
      type: object
      description: The vertices with their places, and the edges between them.
      required:
      - vertices
      - edges
      properties:
        edges:
          type: array
          description: Each undirected edge once, as the names of its ends. Names hold no control character.
          items:
            type: array
            items:
              type: string
              maxLength: 32
              minLength: 1
            maxItems: 2
            minItems: 2
            uniqueItems: true
          maxItems: 8192
          minItems: 1
          uniqueItems: true
        vertices:
          type: array
          description: 'Every vertex: by file and then rank on a grid, and by name on a graph.'
          items:
            $ref: '#/components/schemas/SlimetrailVertex'
          maxItems: 1024
          minItems: 2
    SlimetrailMove:
      type: object
      description: A step of the token to an adjacent vertex, or a swap. It has one key.
      properties:
        swap:
          type: boolean
          description: Under the pie rule, takes over Blue after the first move.
          enum:
          - true
        to:
          type: string
          description: The destination. On a grid either letter case will do.
          examples:
          - d4
          maxLength: 32
          minLength: 1
      additionalProperties: false
      maxProperties: 1
      minProperties: 1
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
          description: 'The vertices and edges. Default: `{"height":7,"type":"square","width":7}`.'
        goals:
          type:
          - array
          - 'null'
          description: One list of vertices for each seat. A graph needs them. On a grid they default to `a1` and the far corner.
          items:
            type: array
            items:
              type: string
              maxLength: 32
              minLength: 1
            maxItems: 1024
            minItems: 1
            uniqueItems: true
          maxItems: 2
          minItems: 2
        pie:
          type: boolean
          description: 'The pie rule: seat 1 may answer the first move with a swap, and take over Blue. Left out when off. Default: `false`.'
        slime:
          type: array
          description: 'Vertices that are slimed before the first move. Default: `[]`.'
          items:
            type: string
            maxLength: 32
            minLength: 1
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
          description: 'Which moves are legal, and what being blocked means. Default: `"classic"`.'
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
          description: The slimed vertices, oldest first, starting with the set-up's own.
          items:
            type: string
            maxLength: 32
            minLength: 1
          maxItems: 1024
          minItems: 0
          uniqueItems: true
        swapped:
          type: boolean
          description: Seat 1 has taken over Blue under the pie rule, and seat 0 plays Red. Left out until then.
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
          description: Grows to the right.
          format: double
        y:
          type: number
          description: Grows upward.
          format: double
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
          oneOf:
          - $ref: '#/components/schemas/StallParams'
          - type: 'null'
        reason:
          type:
          - string
          - 'null'
          description: Left out of a stall that was stored before refusals had reasons, as is `params`.
    StallParams:
      type: object
      additionalProperties: {}
      propertyNames:
        type: string
    Standing:
      type: object
      required:
      - rank
      - entrant
      - name
      - points
      - tiebreaks
      - withdrawn
      - annulled
      - played
      - tournament
      properties:
        annulled:
          type: boolean
          description: Whether they quit a round robin before half of it, so that their games count for nobody.
        entrant:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        played:
          type: integer
          description: The games that they turned up for, in a group and in the final together.
          minimum: 0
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
          $ref: '#/components/schemas/StandingTiebreaks'
          description: By name, in the order in which they apply.
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: 'Where the points were scored: in an event with groups, a group or the final.'
        withdrawn:
          type: boolean
    StandingTiebreaks:
      type: object
      description: By name, in the order in which they apply.
      additionalProperties:
        type: number
        format: double
      propertyNames:
        type: string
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
          description: They exchange seats, tables, or a table and the bye.
          items:
            $ref: '#/components/schemas/PlayerId'
          maxItems: 2
          minItems: 2
      additionalProperties: false
    Table:
      type: object
      required:
      - number
      - pairing
      - game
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
          description: In seat order.
          items:
            $ref: '#/components/schemas/PlayerId'
        game:
          type: integer
          description: 'Which game of its pairing it is: 1, 2, or 3 to decide a knockout''s level pairing.'
          minimum: 0
        matches:
          type: array
          description: 'Online: the table''s match, and then any replays.'
          items:
            $ref: '#/components/schemas/MatchId'
        number:
          type: integer
          minimum: 0
        pairing:
          type: integer
          description: The table in the room. With two `games`, several numbers share it.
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
          description: 'In a draw, the seats that take no share: they were absent, resigned or ran out of time.'
          items:
            type: integer
            minimum: 0
        winners:
          type: array
          description: The winning seats. None is a draw or, with `forfeit`, a forfeit by everyone.
          items:
            type: integer
            minimum: 0
      additionalProperties: false
    TakeBackOffer:
      type: object
      description: A seat's wish to take its last move back.
      required:
      - seat
      - moves
      properties:
        moves:
          type: integer
          description: 'How many moves would go: 1, or 2 if the other seat has replied.'
          format: int32
          minimum: 0
        seat:
          type: integer
          minimum: 0
    TakeBackRequest:
      type: object
      properties:
        expected_version:
          type:
          - integer
          - 'null'
          description: Refuses the command unless the match is at this version.
          format: int64
          minimum: 0
        seat:
          type:
          - integer
          - 'null'
          description: For a player who holds both seats; by default the one that moved last.
          minimum: 0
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
      description: An RFC 3339 time in UTC.
      format: date-time
    TimeControl:
      type: object
      description: |-
        For Slimetrail and for Graphomic in seat order, `initial_ms` with `increment_ms`, or `move_ms`.
        For Graphomic in free order, `phase_ms`.
      properties:
        fixed:
          type: boolean
          description: 'With `phase_ms`: a phase lasts until its deadline, even when everyone has acted.'
        increment_ms:
          type:
          - integer
          - 'null'
          description: Added to a player's time when their turn ends. 0 if left out.
          format: int64
          maximum: 2592000000
          minimum: 0
        initial_ms:
          type:
          - integer
          - 'null'
          description: Each player's time at the start.
          format: int64
          maximum: 2592000000
          minimum: 1
        move_ms:
          type:
          - integer
          - 'null'
          description: The time for each move. What a move leaves of it is not kept.
          format: int64
          maximum: 2592000000
          minimum: 100
        phase_ms:
          type:
          - integer
          - 'null'
          description: The length of each phase.
          format: int64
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
      type: object
      required:
      - browser
      - system
      - id
      - created_at
      - current
      properties:
        browser:
          type:
          - string
          - 'null'
          examples:
          - Firefox
        created_at:
          $ref: '#/components/schemas/Time'
        current:
          type: boolean
          description: Whether this is the token that the request carries.
        id:
          $ref: '#/components/schemas/TokenId'
        system:
          type:
          - string
          - 'null'
          examples:
          - Android
    Tournament:
      oneOf:
      - $ref: '#/components/schemas/TournamentSlimetrail'
      - $ref: '#/components/schemas/TournamentGraphomic'
      - $ref: '#/components/schemas/TournamentOther'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/TournamentGraphomic'
          other: '#/components/schemas/TournamentOther'
          slimetrail: '#/components/schemas/TournamentSlimetrail'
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
          description: Replaces the list. Only the organiser may.
          items:
            $ref: '#/components/schemas/PlayerId'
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
        rounds:
          type:
          - integer
          - 'null'
          description: Of a Swiss, down to those that are paired. In a split event it reaches the groups, but not the final.
          maximum: 50
          minimum: 1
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
      description: A change in its place in a tournament's log.
      oneOf:
      - $ref: '#/components/schemas/TournamentChangeCreated'
      - $ref: '#/components/schemas/TournamentChangeAdjusted'
      - $ref: '#/components/schemas/TournamentChangeVisibilityChanged'
      - $ref: '#/components/schemas/TournamentChangeHandedOver'
      - $ref: '#/components/schemas/TournamentChangeBarred'
      - $ref: '#/components/schemas/TournamentChangeUnbarred'
      - $ref: '#/components/schemas/TournamentChangeInvited'
      - $ref: '#/components/schemas/TournamentChangeDeclined'
      - $ref: '#/components/schemas/TournamentChangeUninvited'
      - $ref: '#/components/schemas/TournamentChangeSchoolsErased'
      - $ref: '#/components/schemas/TournamentChangeEntered'
      - $ref: '#/components/schemas/TournamentChangeRemoved'
      - $ref: '#/components/schemas/TournamentChangeEntrantEdited'
      - $ref: '#/components/schemas/TournamentChangeWithdrew'
      - $ref: '#/components/schemas/TournamentChangeReturned'
      - $ref: '#/components/schemas/TournamentChangeByeRequested'
      - $ref: '#/components/schemas/TournamentChangeByeCancelled'
      - $ref: '#/components/schemas/TournamentChangeByeMissed'
      - $ref: '#/components/schemas/TournamentChangeSeeded'
      - $ref: '#/components/schemas/TournamentChangeRoundsChanged'
      - $ref: '#/components/schemas/TournamentChangePaired'
      - $ref: '#/components/schemas/TournamentChangeUnpaired'
      - $ref: '#/components/schemas/TournamentChangeSeated'
      - $ref: '#/components/schemas/TournamentChangeSwapped'
      - $ref: '#/components/schemas/TournamentChangeGamesStarted'
      - $ref: '#/components/schemas/TournamentChangeResult'
      - $ref: '#/components/schemas/TournamentChangeResultCleared'
      - $ref: '#/components/schemas/TournamentChangeTableReplayed'
      - $ref: '#/components/schemas/TournamentChangeStalled'
      - $ref: '#/components/schemas/TournamentChangeSplit'
      - $ref: '#/components/schemas/TournamentChangeMoved'
      - $ref: '#/components/schemas/TournamentChangeGroupsPaired'
      - $ref: '#/components/schemas/TournamentChangeGroupsUnpaired'
      - $ref: '#/components/schemas/TournamentChangePromoted'
      - $ref: '#/components/schemas/TournamentChangeFinalWithdrawn'
      - $ref: '#/components/schemas/TournamentChangeFinished'
      - $ref: '#/components/schemas/TournamentChangeReopened'
      - $ref: '#/components/schemas/TournamentChangeDeleted'
      discriminator:
        propertyName: type
        mapping:
          adjusted: '#/components/schemas/TournamentChangeAdjusted'
          barred: '#/components/schemas/TournamentChangeBarred'
          bye_cancelled: '#/components/schemas/TournamentChangeByeCancelled'
          bye_missed: '#/components/schemas/TournamentChangeByeMissed'
          bye_requested: '#/components/schemas/TournamentChangeByeRequested'
          created: '#/components/schemas/TournamentChangeCreated'
          declined: '#/components/schemas/TournamentChangeDeclined'
          deleted: '#/components/schemas/TournamentChangeDeleted'
          entered: '#/components/schemas/TournamentChangeEntered'
          entrant_edited: '#/components/schemas/TournamentChangeEntrantEdited'
          final_withdrawn: '#/components/schemas/TournamentChangeFinalWithdrawn'
          finished: '#/components/schemas/TournamentChangeFinished'
          games_started: '#/components/schemas/TournamentChangeGamesStarted'
          groups_paired: '#/components/schemas/TournamentChangeGroupsPaired'
          groups_unpaired: '#/components/schemas/TournamentChangeGroupsUnpaired'
          handed_over: '#/components/schemas/TournamentChangeHandedOver'
          invited: '#/components/schemas/TournamentChangeInvited'
          moved: '#/components/schemas/TournamentChangeMoved'
          paired: '#/components/schemas/TournamentChangePaired'
          promoted: '#/components/schemas/TournamentChangePromoted'
          removed: '#/components/schemas/TournamentChangeRemoved'
          reopened: '#/components/schemas/TournamentChangeReopened'
          result: '#/components/schemas/TournamentChangeResult'
          result_cleared: '#/components/schemas/TournamentChangeResultCleared'
          returned: '#/components/schemas/TournamentChangeReturned'
          rounds_changed: '#/components/schemas/TournamentChangeRoundsChanged'
          schools_erased: '#/components/schemas/TournamentChangeSchoolsErased'
          seated: '#/components/schemas/TournamentChangeSeated'
          seeded: '#/components/schemas/TournamentChangeSeeded'
          split: '#/components/schemas/TournamentChangeSplit'
          stalled: '#/components/schemas/TournamentChangeStalled'
          swapped: '#/components/schemas/TournamentChangeSwapped'
          table_replayed: '#/components/schemas/TournamentChangeTableReplayed'
          unbarred: '#/components/schemas/TournamentChangeUnbarred'
          uninvited: '#/components/schemas/TournamentChangeUninvited'
          unpaired: '#/components/schemas/TournamentChangeUnpaired'
          visibility_changed: '#/components/schemas/TournamentChangeVisibilityChanged'
          withdrew: '#/components/schemas/TournamentChangeWithdrew'
    TournamentChangeAdjusted:
      type: object
      required:
      - options
      - type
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
        options:
          $ref: '#/components/schemas/TournamentOptions'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: adjusted
    TournamentChangeBarred:
      type: object
      description: They cannot sign up, nor see the event if it is private.
      required:
      - player
      - type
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
        player:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: barred
    TournamentChangeBody:
      oneOf:
      - $ref: '#/components/schemas/TournamentChangeBodyCreated'
      - $ref: '#/components/schemas/TournamentChangeBodyAdjusted'
      - $ref: '#/components/schemas/TournamentChangeBodyVisibilityChanged'
      - $ref: '#/components/schemas/TournamentChangeBodyHandedOver'
      - $ref: '#/components/schemas/TournamentChangeBodyBarred'
      - $ref: '#/components/schemas/TournamentChangeBodyUnbarred'
      - $ref: '#/components/schemas/TournamentChangeBodyInvited'
      - $ref: '#/components/schemas/TournamentChangeBodyDeclined'
      - $ref: '#/components/schemas/TournamentChangeBodyUninvited'
      - $ref: '#/components/schemas/TournamentChangeBodySchoolsErased'
      - $ref: '#/components/schemas/TournamentChangeBodyEntered'
      - $ref: '#/components/schemas/TournamentChangeBodyRemoved'
      - $ref: '#/components/schemas/TournamentChangeBodyEntrantEdited'
      - $ref: '#/components/schemas/TournamentChangeBodyWithdrew'
      - $ref: '#/components/schemas/TournamentChangeBodyReturned'
      - $ref: '#/components/schemas/TournamentChangeBodyByeRequested'
      - $ref: '#/components/schemas/TournamentChangeBodyByeCancelled'
      - $ref: '#/components/schemas/TournamentChangeBodyByeMissed'
      - $ref: '#/components/schemas/TournamentChangeBodySeeded'
      - $ref: '#/components/schemas/TournamentChangeBodyRoundsChanged'
      - $ref: '#/components/schemas/TournamentChangeBodyPaired'
      - $ref: '#/components/schemas/TournamentChangeBodyUnpaired'
      - $ref: '#/components/schemas/TournamentChangeBodySeated'
      - $ref: '#/components/schemas/TournamentChangeBodySwapped'
      - $ref: '#/components/schemas/TournamentChangeBodyGamesStarted'
      - $ref: '#/components/schemas/TournamentChangeBodyResult'
      - $ref: '#/components/schemas/TournamentChangeBodyResultCleared'
      - $ref: '#/components/schemas/TournamentChangeBodyTableReplayed'
      - $ref: '#/components/schemas/TournamentChangeBodyStalled'
      - $ref: '#/components/schemas/TournamentChangeBodySplit'
      - $ref: '#/components/schemas/TournamentChangeBodyMoved'
      - $ref: '#/components/schemas/TournamentChangeBodyGroupsPaired'
      - $ref: '#/components/schemas/TournamentChangeBodyGroupsUnpaired'
      - $ref: '#/components/schemas/TournamentChangeBodyPromoted'
      - $ref: '#/components/schemas/TournamentChangeBodyFinalWithdrawn'
      - $ref: '#/components/schemas/TournamentChangeBodyFinished'
      - $ref: '#/components/schemas/TournamentChangeBodyReopened'
      - $ref: '#/components/schemas/TournamentChangeBodyDeleted'
      discriminator:
        propertyName: type
        mapping:
          adjusted: '#/components/schemas/TournamentChangeBodyAdjusted'
          barred: '#/components/schemas/TournamentChangeBodyBarred'
          bye_cancelled: '#/components/schemas/TournamentChangeBodyByeCancelled'
          bye_missed: '#/components/schemas/TournamentChangeBodyByeMissed'
          bye_requested: '#/components/schemas/TournamentChangeBodyByeRequested'
          created: '#/components/schemas/TournamentChangeBodyCreated'
          declined: '#/components/schemas/TournamentChangeBodyDeclined'
          deleted: '#/components/schemas/TournamentChangeBodyDeleted'
          entered: '#/components/schemas/TournamentChangeBodyEntered'
          entrant_edited: '#/components/schemas/TournamentChangeBodyEntrantEdited'
          final_withdrawn: '#/components/schemas/TournamentChangeBodyFinalWithdrawn'
          finished: '#/components/schemas/TournamentChangeBodyFinished'
          games_started: '#/components/schemas/TournamentChangeBodyGamesStarted'
          groups_paired: '#/components/schemas/TournamentChangeBodyGroupsPaired'
          groups_unpaired: '#/components/schemas/TournamentChangeBodyGroupsUnpaired'
          handed_over: '#/components/schemas/TournamentChangeBodyHandedOver'
          invited: '#/components/schemas/TournamentChangeBodyInvited'
          moved: '#/components/schemas/TournamentChangeBodyMoved'
          paired: '#/components/schemas/TournamentChangeBodyPaired'
          promoted: '#/components/schemas/TournamentChangeBodyPromoted'
          removed: '#/components/schemas/TournamentChangeBodyRemoved'
          reopened: '#/components/schemas/TournamentChangeBodyReopened'
          result: '#/components/schemas/TournamentChangeBodyResult'
          result_cleared: '#/components/schemas/TournamentChangeBodyResultCleared'
          returned: '#/components/schemas/TournamentChangeBodyReturned'
          rounds_changed: '#/components/schemas/TournamentChangeBodyRoundsChanged'
          schools_erased: '#/components/schemas/TournamentChangeBodySchoolsErased'
          seated: '#/components/schemas/TournamentChangeBodySeated'
          seeded: '#/components/schemas/TournamentChangeBodySeeded'
          split: '#/components/schemas/TournamentChangeBodySplit'
          stalled: '#/components/schemas/TournamentChangeBodyStalled'
          swapped: '#/components/schemas/TournamentChangeBodySwapped'
          table_replayed: '#/components/schemas/TournamentChangeBodyTableReplayed'
          unbarred: '#/components/schemas/TournamentChangeBodyUnbarred'
          uninvited: '#/components/schemas/TournamentChangeBodyUninvited'
          unpaired: '#/components/schemas/TournamentChangeBodyUnpaired'
          visibility_changed: '#/components/schemas/TournamentChangeBodyVisibilityChanged'
          withdrew: '#/components/schemas/TournamentChangeBodyWithdrew'
    TournamentChangeBodyAdjusted:
      type: object
      required:
      - options
      - type
      properties:
        options:
          $ref: '#/components/schemas/TournamentOptions'
        type:
          type: string
          const: adjusted
    TournamentChangeBodyBarred:
      type: object
      description: They cannot sign up, nor see the event if it is private.
      required:
      - player
      - type
      properties:
        player:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: barred
    TournamentChangeBodyByeCancelled:
      type: object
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
          const: bye_cancelled
    TournamentChangeBodyByeMissed:
      type: object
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
          const: bye_missed
    TournamentChangeBodyByeRequested:
      type: object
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
          const: bye_requested
    TournamentChangeBodyCreated:
      type: object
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
          const: created
    TournamentChangeBodyDeclined:
      type: object
      required:
      - player
      - type
      properties:
        player:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: declined
    TournamentChangeBodyDeleted:
      type: object
      description: All that is stored of a deleted tournament, so no client is shown it.
      required:
      - type
      properties:
        type:
          type: string
          const: deleted
    TournamentChangeBodyEntered:
      type: object
      required:
      - entrants
      - type
      properties:
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/EnteredPlayer'
        late:
          type: boolean
          description: A latecomer who is `seated` next, for whom even a closed draw has room.
        type:
          type: string
          const: entered
    TournamentChangeBodyEntrantEdited:
      type: object
      description: A name is the player's own, so a new one does not show here.
      required:
      - entrant
      - type
      properties:
        entrant:
          $ref: '#/components/schemas/EnteredPlayer'
        type:
          type: string
          const: entrant_edited
    TournamentChangeBodyFinalWithdrawn:
      type: object
      required:
      - dropped_revisions
      - type
      properties:
        dropped_revisions:
          type: integer
          description: The final's revision, which goes on counting in the event's.
          format: int32
          minimum: 0
        type:
          type: string
          const: final_withdrawn
    TournamentChangeBodyFinished:
      type: object
      required:
      - type
      properties:
        type:
          type: string
          const: finished
    TournamentChangeBodyGamesStarted:
      type: object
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
          const: games_started
    TournamentChangeBodyGroupsPaired:
      type: object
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
          const: groups_paired
    TournamentChangeBodyGroupsUnpaired:
      type: object
      required:
      - round
      - type
      properties:
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: groups_unpaired
    TournamentChangeBodyHandedOver:
      type: object
      required:
      - organiser
      - type
      properties:
        organiser:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: handed_over
    TournamentChangeBodyInvited:
      type: object
      description: They may enter, whatever `sign_up` says. Only organisers are shown this and the next two.
      required:
      - players
      - type
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: invited
    TournamentChangeBodyMoved:
      type: object
      description: The two groups have it in their own logs too.
      required:
      - entrant
      - group
      - type
      properties:
        entrant:
          $ref: '#/components/schemas/PlayerId'
        group:
          $ref: '#/components/schemas/TournamentId'
        type:
          type: string
          const: moved
    TournamentChangeBodyPaired:
      type: object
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
        left_out:
          type: array
          description: 'Online: those who missed a game and have not shown up since. For this round they are as if withdrawn.'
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
          const: paired
    TournamentChangeBodyPromoted:
      type: object
      required:
      - final
      - type
      properties:
        final:
          $ref: '#/components/schemas/TournamentId'
        tied_out:
          type: array
          description: Those who were tied at a group's cut, and did not go on.
          items:
            $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: promoted
    TournamentChangeBodyRemoved:
      type: object
      description: 'Before round 1: entries made by mistake, those who change group, or finalists who no longer qualify.'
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
          const: removed
    TournamentChangeBodyReopened:
      type: object
      required:
      - type
      properties:
        type:
          type: string
          const: reopened
    TournamentChangeBodyResult:
      type: object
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
          const: result
    TournamentChangeBodyResultCleared:
      type: object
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
          const: result_cleared
    TournamentChangeBodyReturned:
      type: object
      required:
      - entrant
      - type
      properties:
        entrant:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: returned
    TournamentChangeBodyRoundsChanged:
      type: object
      required:
      - rounds
      - type
      properties:
        rounds:
          type: integer
          minimum: 0
        type:
          type: string
          const: rounds_changed
    TournamentChangeBodySchoolsErased:
      type: object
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
          const: schools_erased
    TournamentChangeBodySeated:
      type: object
      description: A latecomer plays whoever had the bye.
      required:
      - round
      - entrant
      - opponent
      - starts
      - type
      properties:
        entrant:
          $ref: '#/components/schemas/PlayerId'
        opponent:
          $ref: '#/components/schemas/PlayerId'
        round:
          type: integer
          minimum: 0
        starts:
          type: boolean
          description: Whether the latecomer moves first.
        type:
          type: string
          const: seated
    TournamentChangeBodySeeded:
      type: object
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
        met:
          type: array
          description: The finalists who have played each other, with whoever started their last game first.
          items:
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
          const: seeded
    TournamentChangeBodySplit:
      type: object
      description: It may come again. With no groups, the event is whole again.
      required:
      - groups
      - type
      properties:
        dropped_revisions:
          type:
          - integer
          - 'null'
          description: The revisions of the groups that it deleted, which go on counting in the event's.
          format: int32
          minimum: 0
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TournamentId'
        type:
          type: string
          const: split
    TournamentChangeBodyStalled:
      type: object
      description: '`auto_advance` could not pair the next round. It tries again after any other change.'
      required:
      - code
      - detail
      - type
      properties:
        code:
          type: string
        detail:
          type: string
        params:
          oneOf:
          - $ref: '#/components/schemas/StallParams'
          - type: 'null'
        reason:
          type:
          - string
          - 'null'
          description: Left out of a stall that was stored before refusals had reasons, as is `params`.
        type:
          type: string
          const: stalled
    TournamentChangeBodySwapped:
      type: object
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
          const: swapped
    TournamentChangeBodyTableReplayed:
      type: object
      description: 'Online: the table lost its result or its running match, and gets a new match.'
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
          const: table_replayed
    TournamentChangeBodyUnbarred:
      type: object
      required:
      - player
      - type
      properties:
        player:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: unbarred
    TournamentChangeBodyUninvited:
      type: object
      description: An invitation was taken back.
      required:
      - player
      - type
      properties:
        player:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: uninvited
    TournamentChangeBodyUnpaired:
      type: object
      required:
      - round
      - type
      properties:
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: unpaired
    TournamentChangeBodyVisibilityChanged:
      type: object
      required:
      - visibility
      - full_names
      - type
      properties:
        full_names:
          type: boolean
        type:
          type: string
          const: visibility_changed
        visibility:
          $ref: '#/components/schemas/Visibility'
    TournamentChangeBodyWithdrew:
      type: object
      required:
      - entrant
      - type
      properties:
        entrant:
          $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: withdrew
    TournamentChangeByeCancelled:
      type: object
      required:
      - entrant
      - round
      - type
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
        entrant:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: bye_cancelled
    TournamentChangeByeMissed:
      type: object
      description: 'Online: the holder of a bye was away. It scores nothing, unless they come to a later game.'
      required:
      - entrant
      - round
      - type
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
        entrant:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: bye_missed
    TournamentChangeByeRequested:
      type: object
      required:
      - entrant
      - round
      - kind
      - type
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
        entrant:
          $ref: '#/components/schemas/PlayerId'
        kind:
          $ref: '#/components/schemas/RequestedBye'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: bye_requested
    TournamentChangeCreated:
      type: object
      description: Always revision 1.
      required:
      - charter
      - options
      - type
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
        charter:
          $ref: '#/components/schemas/TournamentCharter'
        options:
          $ref: '#/components/schemas/TournamentOptions'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: created
    TournamentChangeDeclined:
      type: object
      required:
      - player
      - type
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
        player:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: declined
    TournamentChangeDeleted:
      type: object
      description: All that is stored of a deleted tournament, so no client is shown it.
      required:
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: deleted
    TournamentChangeEntered:
      type: object
      required:
      - entrants
      - type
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
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/EnteredPlayer'
        late:
          type: boolean
          description: A latecomer who is `seated` next, for whom even a closed draw has room.
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: entered
    TournamentChangeEntrantEdited:
      type: object
      description: A name is the player's own, so a new one does not show here.
      required:
      - entrant
      - type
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
        entrant:
          $ref: '#/components/schemas/EnteredPlayer'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: entrant_edited
    TournamentChangeFinalWithdrawn:
      type: object
      required:
      - dropped_revisions
      - type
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
        dropped_revisions:
          type: integer
          description: The final's revision, which goes on counting in the event's.
          format: int32
          minimum: 0
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: final_withdrawn
    TournamentChangeFinished:
      type: object
      required:
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: finished
    TournamentChangeGamesStarted:
      type: object
      description: Matches were created for tables of the latest round.
      required:
      - games
      - type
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
        games:
          type: array
          items:
            $ref: '#/components/schemas/StartedGame'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: games_started
    TournamentChangeGroupsPaired:
      type: object
      description: Each group has the pairing in its own log.
      required:
      - round
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: groups_paired
    TournamentChangeGroupsUnpaired:
      type: object
      required:
      - round
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: groups_unpaired
    TournamentChangeHandedOver:
      type: object
      required:
      - organiser
      - type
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
        organiser:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: handed_over
    TournamentChangeInvited:
      type: object
      description: They may enter, whatever `sign_up` says. Only organisers are shown this and the next two.
      required:
      - players
      - type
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
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: invited
    TournamentChangeMoved:
      type: object
      description: The two groups have it in their own logs too.
      required:
      - entrant
      - group
      - type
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
        entrant:
          $ref: '#/components/schemas/PlayerId'
        group:
          $ref: '#/components/schemas/TournamentId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: moved
    TournamentChangePaired:
      type: object
      required:
      - round
      - tables
      - byes
      - type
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
        byes:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        left_out:
          type: array
          description: 'Online: those who missed a game and have not shown up since. For this round they are as if withdrawn.'
          items:
            $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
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
          const: paired
    TournamentChangePromoted:
      type: object
      required:
      - final
      - type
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
        final:
          $ref: '#/components/schemas/TournamentId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        tied_out:
          type: array
          description: Those who were tied at a group's cut, and did not go on.
          items:
            $ref: '#/components/schemas/PlayerId'
        type:
          type: string
          const: promoted
    TournamentChangeRemoved:
      type: object
      description: 'Before round 1: entries made by mistake, those who change group, or finalists who no longer qualify.'
      required:
      - entrants
      - type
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
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: removed
    TournamentChangeReopened:
      type: object
      required:
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: reopened
    TournamentChangeResult:
      type: object
      description: A result, or a correction. It has a `match` if that match gave it.
      required:
      - round
      - table
      - result
      - type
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
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
          - type: 'null'
        result:
          $ref: '#/components/schemas/TableResult'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        table:
          type: integer
          minimum: 0
        type:
          type: string
          const: result
    TournamentChangeResultCleared:
      type: object
      required:
      - round
      - table
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        table:
          type: integer
          minimum: 0
        type:
          type: string
          const: result_cleared
    TournamentChangeReturned:
      type: object
      required:
      - entrant
      - type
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
        entrant:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: returned
    TournamentChangeRoundsChanged:
      type: object
      required:
      - rounds
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        rounds:
          type: integer
          minimum: 0
        type:
          type: string
          const: rounds_changed
    TournamentChangeSchoolsErased:
      type: object
      description: Their schools are gone, from the earlier changes too.
      required:
      - entrants
      - type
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
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: schools_erased
    TournamentChangeSeated:
      type: object
      description: A latecomer plays whoever had the bye.
      required:
      - round
      - entrant
      - opponent
      - starts
      - type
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
        entrant:
          $ref: '#/components/schemas/PlayerId'
        opponent:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        starts:
          type: boolean
          description: Whether the latecomer moves first.
        type:
          type: string
          const: seated
    TournamentChangeSeeded:
      type: object
      description: A final's seeds from the first down, each with where they come from.
      required:
      - entrants
      - origins
      - type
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
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        met:
          type: array
          description: The finalists who have played each other, with whoever started their last game first.
          items:
            type: array
            items:
              $ref: '#/components/schemas/PlayerId'
        origins:
          type: array
          items:
            $ref: '#/components/schemas/FinalistOrigin'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        rounds:
          type:
          - integer
          - 'null'
          description: Present if a new seating changed the number of rounds of a Swiss.
          minimum: 0
        type:
          type: string
          const: seeded
    TournamentChangeSplit:
      type: object
      description: It may come again. With no groups, the event is whole again.
      required:
      - groups
      - type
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
        dropped_revisions:
          type:
          - integer
          - 'null'
          description: The revisions of the groups that it deleted, which go on counting in the event's.
          format: int32
          minimum: 0
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TournamentId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: split
    TournamentChangeStalled:
      type: object
      description: '`auto_advance` could not pair the next round. It tries again after any other change.'
      required:
      - code
      - detail
      - type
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
        code:
          type: string
        detail:
          type: string
        params:
          oneOf:
          - $ref: '#/components/schemas/StallParams'
          - type: 'null'
        reason:
          type:
          - string
          - 'null'
          description: Left out of a stall that was stored before refusals had reasons, as is `params`.
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: stalled
    TournamentChangeSwapped:
      type: object
      required:
      - round
      - entrants
      - type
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
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: swapped
    TournamentChangeTableReplayed:
      type: object
      description: 'Online: the table lost its result or its running match, and gets a new match.'
      required:
      - round
      - table
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        table:
          type: integer
          minimum: 0
        type:
          type: string
          const: table_replayed
    TournamentChangeUnbarred:
      type: object
      required:
      - player
      - type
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
        player:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: unbarred
    TournamentChangeUninvited:
      type: object
      description: An invitation was taken back.
      required:
      - player
      - type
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
        player:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: uninvited
    TournamentChangeUnpaired:
      type: object
      required:
      - round
      - type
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
          description: The revision that the change led to.
          format: int32
          minimum: 0
        round:
          type: integer
          minimum: 0
        type:
          type: string
          const: unpaired
    TournamentChangeVisibilityChanged:
      type: object
      required:
      - visibility
      - full_names
      - type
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
        full_names:
          type: boolean
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: visibility_changed
        visibility:
          $ref: '#/components/schemas/Visibility'
    TournamentChangeWithdrew:
      type: object
      required:
      - entrant
      - type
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
        entrant:
          $ref: '#/components/schemas/PlayerId'
        revision:
          type: integer
          description: The revision that the change led to.
          format: int32
          minimum: 0
        type:
          type: string
          const: withdrew
    TournamentCharter:
      description: What a tournament is created with. Only its organiser, its visibility and `full_names` can change.
      oneOf:
      - $ref: '#/components/schemas/TournamentCharterSlimetrail'
      - $ref: '#/components/schemas/TournamentCharterGraphomic'
      - $ref: '#/components/schemas/TournamentCharterOther'
      discriminator:
        propertyName: game
        mapping:
          graphomic: '#/components/schemas/TournamentCharterGraphomic'
          other: '#/components/schemas/TournamentCharterOther'
          slimetrail: '#/components/schemas/TournamentCharterSlimetrail'
    TournamentCharterGraphomic:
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
        category:
          type:
          - string
          - 'null'
          description: In a championship, such as an age group.
        championship:
          oneOf:
          - $ref: '#/components/schemas/ChampionshipId'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        full_names:
          type: boolean
          description: Whether strangers see its pupils' full names, rather than a first name and an initial.
        game:
          type: string
          const: graphomic
        game_name:
          type:
          - string
          - 'null'
          description: For `other`, and in a championship.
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
          $ref: '#/components/schemas/GraphomicRules'
          description: With every default filled in. `players` follows each table's size.
        settings:
          $ref: '#/components/schemas/TournamentSettings'
        visibility:
          $ref: '#/components/schemas/Visibility'
    TournamentCharterOther:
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
        category:
          type:
          - string
          - 'null'
          description: In a championship, such as an age group.
        championship:
          oneOf:
          - $ref: '#/components/schemas/ChampionshipId'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        full_names:
          type: boolean
          description: Whether strangers see its pupils' full names, rather than a first name and an initial.
        game:
          type: string
          const: other
        game_name:
          type:
          - string
          - 'null'
          description: For `other`, and in a championship.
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
    TournamentCharterSlimetrail:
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
        category:
          type:
          - string
          - 'null'
          description: In a championship, such as an age group.
        championship:
          oneOf:
          - $ref: '#/components/schemas/ChampionshipId'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        full_names:
          type: boolean
          description: Whether strangers see its pupils' full names, rather than a first name and an initial.
        game:
          type: string
          const: slimetrail
        game_name:
          type:
          - string
          - 'null'
          description: For `other`, and in a championship.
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
          $ref: '#/components/schemas/SlimetrailRules'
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
      - pairing
      - game
      - seats
      - result
      - matches
      properties:
        game:
          type: integer
          minimum: 0
        matches:
          type: array
          items:
            $ref: '#/components/schemas/MatchId'
        pairing:
          type: integer
          description: As in `Table`.
          minimum: 0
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
    TournamentGraphomic:
      type: object
      required:
      - name
      - co_organisers
      - sign_up
      - no_show_ms
      - auto_advance
      - break_ms
      - replays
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
      - games
      - annuls_quitters
      - table_size
      - tiebreaks
      - keep_schools_apart
      - entrants
      - round
      - open_tables
      - paused
      - warnings
      - groups
      - created_at
      properties:
        advances_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When it advances by itself.
          - type: 'null'
        annuls_quitters:
          type: boolean
          description: Whether the games of someone who quits a round robin before half of it count for nobody.
        auto_advance:
          type: boolean
          description: Whether a round is paired by itself once the one before is complete.
        break_ms:
          type: integer
          description: The pause before that.
          format: int64
        category:
          type:
          - string
          - 'null'
          description: In a championship, such as an age group.
        championship:
          oneOf:
          - $ref: '#/components/schemas/ChampionshipId'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        co_organisers:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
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
          type: string
          const: graphomic
        game_name:
          type:
          - string
          - 'null'
          description: For `other`, and in a championship.
        games:
          type: integer
          description: The games in each pairing.
          minimum: 0
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TournamentId'
        id:
          $ref: '#/components/schemas/TournamentId'
        keep_schools_apart:
          type: boolean
        name:
          type: string
        no_show_ms:
          type: integer
          description: How long an online entrant has for their first move and, with no clock, for every move.
          format: int64
        open_tables:
          type: array
          description: The tables of that round that have no result or are undecided.
          items:
            type: integer
            minimum: 0
        organiser:
          $ref: '#/components/schemas/PlayerId'
        parent:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: The event that this is a group or the final of.
          - type: 'null'
        paused:
          type: boolean
          description: Whether `auto_advance` waits, since a pairing or the finish was taken back.
        play:
          $ref: '#/components/schemas/Play'
        rated:
          type: boolean
        replays:
          type: integer
          description: How often an undecided online knockout table is replayed before it is left to the organiser.
          minimum: 0
        revision:
          type: integer
          description: Rises with every change to it, its groups and its final.
          format: int32
          minimum: 0
        round:
          type: integer
          description: The latest round's number, or 0.
          minimum: 0
        rounds:
          type: integer
          description: The rounds that it has in all. Outside a Swiss this follows the field. In a split event, the most that a group has.
          minimum: 0
        rules:
          $ref: '#/components/schemas/GraphomicRules'
          description: With every default filled in. `players` follows each table's size.
        sign_up:
          type: boolean
          description: 'Whether people may enter themselves: anyone who knows the id or, if it is private, has its sign-up key.'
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
        warnings:
          type: array
          description: With those of its groups and final, up to 200.
          items:
            $ref: '#/components/schemas/TournamentWarning'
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
          description: The pause before that.
          format: int64
        co_organisers:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        no_show_ms:
          type: integer
          description: How long an online entrant has for their first move and, with no clock, for every move.
          format: int64
        replays:
          type: integer
          description: How often an undecided online knockout table is replayed before it is left to the organiser.
          minimum: 0
        sign_up:
          type: boolean
          description: 'Whether people may enter themselves: anyone who knows the id or, if it is private, has its sign-up key.'
    TournamentOther:
      type: object
      required:
      - name
      - co_organisers
      - sign_up
      - no_show_ms
      - auto_advance
      - break_ms
      - replays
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
      - games
      - annuls_quitters
      - table_size
      - tiebreaks
      - keep_schools_apart
      - entrants
      - round
      - open_tables
      - paused
      - warnings
      - groups
      - created_at
      properties:
        advances_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When it advances by itself.
          - type: 'null'
        annuls_quitters:
          type: boolean
          description: Whether the games of someone who quits a round robin before half of it count for nobody.
        auto_advance:
          type: boolean
          description: Whether a round is paired by itself once the one before is complete.
        break_ms:
          type: integer
          description: The pause before that.
          format: int64
        category:
          type:
          - string
          - 'null'
          description: In a championship, such as an age group.
        championship:
          oneOf:
          - $ref: '#/components/schemas/ChampionshipId'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        co_organisers:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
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
          type: string
          const: other
        game_name:
          type:
          - string
          - 'null'
          description: For `other`, and in a championship.
        games:
          type: integer
          description: The games in each pairing.
          minimum: 0
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TournamentId'
        id:
          $ref: '#/components/schemas/TournamentId'
        keep_schools_apart:
          type: boolean
        name:
          type: string
        no_show_ms:
          type: integer
          description: How long an online entrant has for their first move and, with no clock, for every move.
          format: int64
        open_tables:
          type: array
          description: The tables of that round that have no result or are undecided.
          items:
            type: integer
            minimum: 0
        organiser:
          $ref: '#/components/schemas/PlayerId'
        parent:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: The event that this is a group or the final of.
          - type: 'null'
        paused:
          type: boolean
          description: Whether `auto_advance` waits, since a pairing or the finish was taken back.
        play:
          $ref: '#/components/schemas/Play'
        rated:
          type: boolean
        replays:
          type: integer
          description: How often an undecided online knockout table is replayed before it is left to the organiser.
          minimum: 0
        revision:
          type: integer
          description: Rises with every change to it, its groups and its final.
          format: int32
          minimum: 0
        round:
          type: integer
          description: The latest round's number, or 0.
          minimum: 0
        rounds:
          type: integer
          description: The rounds that it has in all. Outside a Swiss this follows the field. In a split event, the most that a group has.
          minimum: 0
        rules:
          $ref: '#/components/schemas/Rules'
          description: With every default filled in. `players` follows each table's size.
        sign_up:
          type: boolean
          description: 'Whether people may enter themselves: anyone who knows the id or, if it is private, has its sign-up key.'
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
        warnings:
          type: array
          description: With those of its groups and final, up to 200.
          items:
            $ref: '#/components/schemas/TournamentWarning'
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
        annuls_quitters:
          type: boolean
          description: Whether the games of someone who quits a round robin before half of it count for nobody.
        double:
          type: boolean
          description: Whether a round robin is played twice, with seats reversed.
        format:
          $ref: '#/components/schemas/TournamentFormat'
          description: How entrants are paired.
        games:
          type: integer
          description: 'The games in each pairing: 1, or 2 with seats exchanged.'
          minimum: 0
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
          description: The tie-breaks, in the order in which they apply.
          items:
            $ref: '#/components/schemas/Tiebreak'
      additionalProperties: false
    TournamentSlimetrail:
      type: object
      required:
      - name
      - co_organisers
      - sign_up
      - no_show_ms
      - auto_advance
      - break_ms
      - replays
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
      - games
      - annuls_quitters
      - table_size
      - tiebreaks
      - keep_schools_apart
      - entrants
      - round
      - open_tables
      - paused
      - warnings
      - groups
      - created_at
      properties:
        advances_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When it advances by itself.
          - type: 'null'
        annuls_quitters:
          type: boolean
          description: Whether the games of someone who quits a round robin before half of it count for nobody.
        auto_advance:
          type: boolean
          description: Whether a round is paired by itself once the one before is complete.
        break_ms:
          type: integer
          description: The pause before that.
          format: int64
        category:
          type:
          - string
          - 'null'
          description: In a championship, such as an age group.
        championship:
          oneOf:
          - $ref: '#/components/schemas/ChampionshipId'
          - type: 'null'
        clock:
          oneOf:
          - $ref: '#/components/schemas/TimeControl'
          - type: 'null'
        co_organisers:
          type: array
          items:
            $ref: '#/components/schemas/PlayerId'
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
          type: string
          const: slimetrail
        game_name:
          type:
          - string
          - 'null'
          description: For `other`, and in a championship.
        games:
          type: integer
          description: The games in each pairing.
          minimum: 0
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TournamentId'
        id:
          $ref: '#/components/schemas/TournamentId'
        keep_schools_apart:
          type: boolean
        name:
          type: string
        no_show_ms:
          type: integer
          description: How long an online entrant has for their first move and, with no clock, for every move.
          format: int64
        open_tables:
          type: array
          description: The tables of that round that have no result or are undecided.
          items:
            type: integer
            minimum: 0
        organiser:
          $ref: '#/components/schemas/PlayerId'
        parent:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: The event that this is a group or the final of.
          - type: 'null'
        paused:
          type: boolean
          description: Whether `auto_advance` waits, since a pairing or the finish was taken back.
        play:
          $ref: '#/components/schemas/Play'
        rated:
          type: boolean
        replays:
          type: integer
          description: How often an undecided online knockout table is replayed before it is left to the organiser.
          minimum: 0
        revision:
          type: integer
          description: Rises with every change to it, its groups and its final.
          format: int32
          minimum: 0
        round:
          type: integer
          description: The latest round's number, or 0.
          minimum: 0
        rounds:
          type: integer
          description: The rounds that it has in all. Outside a Swiss this follows the field. In a split event, the most that a group has.
          minimum: 0
        rules:
          $ref: '#/components/schemas/SlimetrailRules'
          description: With every default filled in. `players` follows each table's size.
        sign_up:
          type: boolean
          description: 'Whether people may enter themselves: anyone who knows the id or, if it is private, has its sign-up key.'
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
        warnings:
          type: array
          description: With those of its groups and final, up to 200.
          items:
            $ref: '#/components/schemas/TournamentWarning'
    TournamentStatus:
      type: string
      description: A tournament is `open` until it is paired or split into groups.
      enum:
      - open
      - playing
      - finished
    TournamentWarning:
      oneOf:
      - $ref: '#/components/schemas/TournamentWarningTooManyRounds'
      - $ref: '#/components/schemas/TournamentWarningFinalOutdated'
      discriminator:
        propertyName: code
        mapping:
          final_outdated: '#/components/schemas/TournamentWarningFinalOutdated'
          too_many_rounds: '#/components/schemas/TournamentWarningTooManyRounds'
    TournamentWarningCause:
      oneOf:
      - $ref: '#/components/schemas/TournamentWarningCauseTooManyRounds'
      - $ref: '#/components/schemas/TournamentWarningCauseFinalOutdated'
      discriminator:
        propertyName: code
        mapping:
          final_outdated: '#/components/schemas/TournamentWarningCauseFinalOutdated'
          too_many_rounds: '#/components/schemas/TournamentWarningCauseTooManyRounds'
    TournamentWarningCauseFinalOutdated:
      type: object
      description: |-
        After a correction in this group, the final no longer follows from it. With nobody `entering`
        or `leaving`, only its seeds have changed.
      required:
      - entering
      - leaving
      - code
      properties:
        code:
          type: string
          const: final_outdated
        entering:
          type: array
          description: Those outside the final who now rank level with a finalist, or above.
          items:
            $ref: '#/components/schemas/PlayerId'
        leaving:
          type: array
          description: The finalists whom they reach or pass.
          items:
            $ref: '#/components/schemas/PlayerId'
    TournamentWarningCauseTooManyRounds:
      type: object
      description: A Swiss has more rounds than its entrants have opponents.
      required:
      - rounds
      - most_rounds
      - entrants
      - code
      properties:
        code:
          type: string
          const: too_many_rounds
        entrants:
          type: integer
          minimum: 0
        most_rounds:
          type: integer
          minimum: 0
        rounds:
          type: integer
          minimum: 0
    TournamentWarningFinalOutdated:
      type: object
      description: |-
        After a correction in this group, the final no longer follows from it. With nobody `entering`
        or `leaving`, only its seeds have changed.
      required:
      - entering
      - leaving
      - code
      - tournament
      - detail
      properties:
        code:
          type: string
          const: final_outdated
        detail:
          type: string
        entering:
          type: array
          description: Those outside the final who now rank level with a finalist, or above.
          items:
            $ref: '#/components/schemas/PlayerId'
        leaving:
          type: array
          description: The finalists whom they reach or pass.
          items:
            $ref: '#/components/schemas/PlayerId'
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: The tournament, group or final that it is about.
    TournamentWarningTooManyRounds:
      type: object
      description: A Swiss has more rounds than its entrants have opponents.
      required:
      - rounds
      - most_rounds
      - entrants
      - code
      - tournament
      - detail
      properties:
        code:
          type: string
          const: too_many_rounds
        detail:
          type: string
        entrants:
          type: integer
          minimum: 0
        most_rounds:
          type: integer
          minimum: 0
        rounds:
          type: integer
          minimum: 0
        tournament:
          $ref: '#/components/schemas/TournamentId'
          description: The tournament, group or final that it is about.
    UnavailableAction:
      type: object
      description: An action that a seat cannot take now, with the refusal that says why.
      required:
      - code
      - reason
      - params
      - detail
      - type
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
        item:
          type:
          - string
          - 'null'
          description: The item to give, buy or sell.
        params:
          $ref: '#/components/schemas/ExplanationParams'
          description: The particulars, such as the row, the cell, the seat or the limit.
        reason:
          type: string
          description: Stable too, and finer than the code. The document's `x-reasons` lists them with their params.
        type:
          $ref: '#/components/schemas/GraphomicAction'
    Venue:
      type: object
      description: Present for a tournament's game.
      properties:
        out:
          type:
          - array
          - 'null'
          description: In a draw, the seats that take no share.
          items:
            type: integer
            format: int32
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
          description: The entry that this one corrects.
          format: int64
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
      - match.your_turn
    WebhookId:
      type: string
      format: uuid
  responses:
    Problem4XX:
      description: 'A problem: 400 `invalid_json`, 400 `invalid_text`, 400 `invalid_path`, 400 `invalid_query`, 400 `invalid_header`, 400 `not_a_websocket`, 401 `missing_token`, 401 `invalid_token`, 403 `not_seated`, 403 `not_your_seat`, 403 `not_creator`, 403 `not_invited`, 403 `analysis_off`, 403 `analysis_in_play`, 403 `seat_reserved`, 403 `not_organiser`, 403 `not_your_entrant`, 403 `sign_up_closed`, 403 `host_not_allowed`, 403 `not_approachable`, 403 `not_for_pupils`, 403 `barred`, 403 `banned`, 403 `no_take_backs`, 403 `no_hints`, 404 `unknown_route`, 404 `unknown_match`, 404 `unknown_version`, 404 `unknown_player`, 404 `unknown_token`, 404 `unknown_code`, 404 `unknown_seek`, 404 `no_board`, 404 `no_review`, 404 `no_code`, 404 `unknown_tournament`, 404 `unknown_entrant`, 404 `unknown_round`, 404 `unknown_table`, 404 `unknown_bye`, 404 `unknown_webhook`, 404 `no_key`, 404 `unknown_championship`, 404 `no_final`, 404 `no_rematch`, 404 `unknown_puzzle`, 405 `method_not_allowed`, 408 `request_timeout`, 409 `not_your_turn`, 409 `stale_version`, 409 `match_full`, 409 `match_over`, 409 `match_not_started`, 409 `match_started`, 409 `match_not_finished`, 409 `seat_taken`, 409 `already_resigned`, 409 `too_late_to_abort`, 409 `draw_already_offered`, 409 `no_draw_offer`, 409 `code_used`, 409 `code_expired`, 409 `own_challenge`, 409 `already_seeking`, 409 `already_paired`, 409 `last_token`, 409 `too_many_tokens`, 409 `already_authenticated`, 409 `tournament_over`, 409 `tournament_full`, 409 `entry_closed`, 409 `withdrawn`, 409 `not_withdrawn`, 409 `round_open`, 409 `round_out_of_order`, 409 `no_rounds_left`, 409 `rounds_left`, 409 `too_few_entrants`, 409 `no_pairing`, 409 `round_robin_too_large`, 409 `table_played`, 409 `bracket_moved_on`, 409 `split_into_groups`, 409 `cannot_split`, 409 `no_groups`, 409 `final_exists`, 409 `tournament_started`, 409 `tied_at_cut`, 409 `tournament_game`, 409 `too_many_webhooks`, 409 `result_conflict`, 409 `already_entered`, 409 `cursor_ahead`, 409 `too_many_blocks`, 409 `sole_organiser`, 409 `tournament_not_over`, 409 `nothing_to_take_back`, 409 `take_back_already_asked`, 409 `no_take_back_asked`, 413 `too_large`, 422 `invalid_request`, 422 `invalid_name`, 422 `invalid_rules`, 422 `invalid_clock`, 422 `invalid_seat`, 422 `invalid_invitation`, 422 `invalid_record`, 422 `illegal_move`, 422 `seat_required`, 422 `self_challenge`, 422 `hot_seat_unrated`, 422 `bots_unrated`, 422 `no_move_list`, 422 `idempotency_key_reused`, 422 `invalid_settings`, 422 `invalid_entrant`, 422 `invalid_roster`, 422 `invalid_result`, 422 `invalid_bye`, 422 `invalid_swap`, 422 `no_trf`, 429 `rate_limited`, 429 `too_many_guesses`, 429 `too_many_lobbies`, 429 `too_many_matches`, 429 `too_many_subscriptions`.'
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
- name: Puzzles
  description: Slimetrail positions with one winning move; a token keeps your progress
- name: Tournaments
  description: Events, their groups and finals
- name: Championships
  description: Several tournaments from one roster, with shared organisers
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
  already_proposed: []
  already_seeking: []
  already_voted:
  - proposal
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
  buchholz_in_round_robin:
  - key
  - tiebreak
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
  championship_too_large:
  - most
  clock_needs_phases: []
  clock_needs_turns: []
  code_or_link: []
  contested_game_has_no_take_backs: []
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
  entrant_has_no_category:
  - name
  entrant_has_no_game:
  - name
  entrant_has_several_games:
  - name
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
  event_not_for_tournament: []
  final_exists: []
  final_settings_fixed: []
  final_started: []
  final_too_small: []
  first_round_paired: []
  flood_takes_no_edges: []
  forfeit_with_nobody_absent: []
  game_has_events_key: []
  game_has_no_phases: []
  game_has_no_take_backs: []
  game_name_needs_other: []
  game_over: []
  game_takes_no_given_moves: []
  games_out_of_range:
  - key
  given_moves_end_the_game: []
  given_moves_need_bots: []
  goal_list_count:
  - count
  - expected
  graph_not_connected:
  - other_vertex
  - vertex
  group_too_small:
  - key
  - least
  group_under_final: []
  groups_finished: []
  groups_have_begun:
  - round
  hand_over_championship: []
  hint_needs_bots: []
  hint_out_of_turn: []
  host_not_allowed:
  - host
  hot_seat_unrated: []
  idempotency_key_length:
  - most
  idempotency_key_not_utf8: []
  idempotency_key_reused: []
  invitation_not_taken:
  - id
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
  latecomer_already_placed:
  - name
  - round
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
  no_bye_for_latecomer:
  - round
  no_draw_offer: []
  no_final: []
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
  no_phase_to_end: []
  no_positive_path:
  - to
  no_positive_path_to_any: []
  no_record_yet: []
  no_rematch: []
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
  no_such_proposal:
  - proposal
  no_such_table:
  - round
  - table
  no_take_back_asked: []
  no_time_to_replay: []
  none_named: []
  not_a_bearer_token: []
  not_a_cell:
  - word
  not_a_group: []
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
  not_in_a_group:
  - name
  not_invited: []
  not_invited_to_tournament: []
  not_organiser: []
  not_seated: []
  not_tied_at_cut:
  - name
  not_your_entrant:
  - id
  not_your_seat:
  - seat
  nothing_to_take_back: []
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
  - side
  - to_move
  opponents_goal_closed:
  - to
  optional_rule_off:
  - rule
  organiser_not_barred: []
  other_game_needs_name: []
  other_game_on_boards: []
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
  own_take_back: []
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
  phase_not_over:
  - phase
  - seat
  play_has_begun:
  - id
  position_in_play: []
  proposal_changes_nothing: []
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
  record_gives_too_many_moves:
  - actions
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
  reopen_whole_event: []
  replay_needs_online: []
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
  roster_has_no_games: []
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
  rounds_fewer_than_paired:
  - key
  - paired
  rounds_left_to_play:
  - paired
  - planned
  rounds_need_swiss:
  - key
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
  seat_one_latecomer: []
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
  section_columns_ambiguous:
  - column
  - other_column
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
  swap_out_of_place: []
  swap_without_pie: []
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
  take_back_already_asked: []
  take_back_awaits_answer: []
  take_back_refused: []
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
  too_many_entities:
  - most
  too_many_entities_for_anti_cycle:
  - count
  - most
  too_many_feeds:
  - most
  too_many_given_moves:
  - most
  too_many_groups:
  - most
  too_many_guesses:
  - quota
  too_many_invitations:
  - most
  too_many_items:
  - count
  - most
  too_many_items_proposed:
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
  too_many_proposals:
  - most
  too_many_requests_at_once: []
  too_many_sockets:
  - most
  too_many_subscriptions_in_all:
  - most
  too_many_take_backs:
  - most
  too_many_tokens:
  - most
  too_many_tournament_subscriptions:
  - most
  too_many_tournaments:
  - most
  too_many_undos:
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
  tournament_not_over: []
  tournament_over: []
  tournament_worn_out:
  - most
  trf_needs_two_players: []
  trf_of_championship: []
  trf_of_split_event: []
  trf_score_too_high:
  - most
  trf_too_many_entrants:
  - most
  two_games_need_two_seats:
  - key
  unfinished_rules_too_large:
  - most_mib
  unknown_asset: []
  unknown_championship:
  - id
  unknown_join_code: []
  unknown_match:
  - id
  unknown_player:
  - id
  unknown_preset:
  - choices
  - preset
  unknown_puzzle: []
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
  unpair_needs_latest_round:
  - latest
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
