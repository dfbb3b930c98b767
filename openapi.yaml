# Generated from schemas/ and examples/ by `make generate`.
openapi: 3.1.0
info:
  description: 'Scoring and settlement for 龙港麻将, the 16-tile mahjong of Longgang, Wenzhou. It keeps no
    state.


    Tiles are `1m`–`9m` (万), `1p`–`9p` (筒), `1s`–`9s` (条), `E S W N`, `C` (中), `F` (发), `P` (白板) and `1f`–`8f`
    (春夏秋冬梅兰竹菊). Requests may also spell them in Chinese, as Unicode tiles or with an app''s own numbers:
    see `GET /v1/tiles`.


    For an optional field, `null`, `""` and `[]` are the same as leaving it out. Answers may gain fields
    and codes in later releases; none is renamed or removed.'
  title: longgang
  version: 1.0.0
servers:
- url: .
  description: Wherever this document is served.
paths:
  /v1/score:
    post:
      operationId: score
      summary: Score one seat's hand
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'Instead of JSON: a receipt, or for a match a sheet.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreAnswer'
            text/plain:
              schema:
                type: string
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server has keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 1048576 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              score:
                summary: A self-drawn win with one caishen
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 5p 99p 22s
                  melds:
                  - type: pung
                    tiles: CCC
                  flowers:
                  - 3f
                  winning_tile: 5m
                  self_draw: true
              score-chinese:
                summary: The dealer's 清一色 under 断码, typed in Chinese
                value:
                  seat_wind: 庄家
                  caishen: 五筒
                  hand: 一一二二三三万、四五六万、七八万、财神、五五万
                  melds:
                  - type: 暗杠
                    tile: 九万
                  winning_tile: 六万
                  self_draw: true
                  duanma: true
              score-numbers:
                summary: The first hand, in an app's own tile numbers
                value:
                  tile_codes: hex
                  seat_wind: south
                  caishen: 37
                  hand:
                  - 1
                  - 2
                  - 3
                  - 4
                  - 5
                  - 6
                  - 23
                  - 24
                  - 25
                  - 37
                  - 41
                  - 41
                  - 18
                  - 18
                  melds:
                  - type: peng
                    tile: 53
                  flower_count: 1
                  winning_tile: 5
                  self_draw: true
              score-counted:
                summary: A total that was counted at the table
                value:
                  seat_wind: east
                  hu: 120
                  tai: 2
              score-loser:
                summary: A seat that did not win
                value:
                  seat_wind: west
                  caishen: 5p
                  won: false
                  hand: 55p C 999m
                  flowers: 1f
              score-refused:
                summary: An impossible hand, which is refused with both its faults
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 33m 456m 789s 123p
                  melds:
                  - 333m
                  - 135s
                  winning_tile: 5m
      security:
      - {}
      - key: []
  /v1/settle:
    post:
      operationId: settle
      summary: Settle one deal
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'Instead of JSON: a receipt, or for a match a sheet.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettleAnswer'
            text/plain:
              schema:
                type: string
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server has keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 1048576 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleRequest'
            examples:
              settle-counted:
                summary: Four counted totals; north goes broke, so 断码 is next
                value:
                  winner: east
                  chips:
                    east: 100
                    south: 100
                    west: 100
                    north: 30
                  seats:
                    east:
                      hu: 120
                      tai: 2
                    south:
                      hu: 10
                    west:
                      hu: 40
                    north:
                      hu: 20
              settle-tiles:
                summary: Tiles and totals mixed, with two claims on the discard
                value:
                  caishen: 5p
                  claimants:
                  - north
                  - south
                  discarder: east
                  winning_tile: 5m
                  seats:
                    east:
                      hand: 999m
                      melds:
                      - EEE
                    south:
                      hand: 123m 46m 789s 5p 99p 22s
                      melds:
                      - CCC
                      flowers: 3f
                    west: {}
                    north:
                      hu: 12
              settle-draw:
                summary: A draw
                value:
                  draw: true
      security:
      - {}
      - key: []
  /v1/match:
    post:
      operationId: playMatch
      summary: Keep a whole match
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'Instead of JSON: a receipt, or for a match a sheet.'
        schema:
          type: string
          enum:
          - json
          - text
          - csv
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchAnswer'
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server has keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 1048576 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
            examples:
              match-short:
                summary: A win and a draw
                value:
                  players:
                  - Ming
                  - Hua
                  - Chen
                  - Wang
                  deals:
                  - winner: Hua
                    seats:
                      Ming:
                        hu: 40
                      Hua:
                        hu: 120
                        tai: 2
                      Chen:
                        hu: 10
                      Wang:
                        hu: 20
                  - draw: true
              match-evening:
                summary: Twelve deals, with a draw, a penalty, a 拉直, 断码, a rebuy and a correction
                value:
                  players:
                  - 阿明
                  - 阿华
                  - 小陈
                  - 老王
                  deals:
                  - id: 1
                    winner: 阿明
                    self_draw: true
                    seats:
                      阿明:
                        hu: 60
                        tai: 1
                      阿华:
                        hu: 10
                      小陈:
                        hu: 0
                      老王:
                        hu: 4
                  - id: 2
                    winner: 小陈
                    discarder: 老王
                    seats:
                      阿明:
                        hu: 8
                      阿华:
                        hu: 20
                      小陈:
                        hu: 28
                        tai: 1
                      老王:
                        hu: 0
                  - id: 3
                    draw: true
                  - id: 4
                    winner: 老王
                    caishen: 五筒
                    winning_tile: 五万
                    self_draw: true
                    seats:
                      老王:
                        hand: 123456万 789条 财 99筒 22条
                        melds:
                        - 中中中
                        flowers: 秋
                      阿明:
                        hand: 111条
                      阿华: {}
                      小陈:
                        hu: 16
                  - id: penalty
                    type: transfer
                    note: 阿华诈胡，赔三家
                    payments:
                    - payer: 阿华
                      payee: 阿明
                      chips: 10
                    - payer: 阿华
                      payee: 小陈
                      chips: 10
                    - payer: 阿华
                      payee: 老王
                      chips: 10
                  - id: 5
                    winner: 阿明
                    note: 清一色
                    seats:
                      阿明:
                        lazhi: true
                      阿华:
                        hu: 0
                      小陈:
                        hu: 20
                      老王:
                        hu: 10
                  - id: rebuy
                    type: rebuy
                    player: 阿华
                    chips: 100
                  - id: 6
                    winner: 阿华
                    self_draw: true
                    seats:
                      阿明:
                        hu: 10
                      阿华:
                        hu: 120
                        tai: 2
                      小陈:
                        hu: 10
                      老王:
                        hu: 40
                  - id: 7
                    winner: 阿华
                    note: 更正：原来记成了 30 弧
                    seats:
                      阿明:
                        hu: 0
                      阿华:
                        hu: 56
                        tai: 2
                      小陈:
                        hu: 4
                      老王:
                        hu: 0
                  - id: 8
                    claimants:
                    - 阿明
                    - 老王
                    discarder: 小陈
                    seats:
                      阿明:
                        hu: 12
                      阿华:
                        hu: 0
                      小陈:
                        hu: 6
                      老王:
                        hu: 26
                        tai: 1
                  - id: 9
                    winner: 小陈
                    self_draw: true
                    seats:
                      阿明:
                        hu: 20
                      阿华:
                        hu: 8
                      小陈:
                        hu: 88
                        tai: 3
                      老王:
                        hu: 2
                  - id: 10
                    winner: 老王
                    seats:
                      阿明:
                        hu: 4
                      阿华:
                        hu: 32
                      小陈:
                        hu: 0
                      老王:
                        hu: 20
                  - id: 11
                    winner: 阿明
                    discarder: 阿华
                    seats:
                      阿明:
                        hu: 34
                        tai: 1
                      阿华:
                        hu: 10
                      小陈:
                        hu: 10
                      老王:
                        hu: 10
                  - id: 12
                    winner: 小陈
                    self_draw: true
                    seats:
                      阿明:
                        hu: 0
                      阿华:
                        hu: 16
                      小陈:
                        hu: 44
                        tai: 1
                      老王:
                        hu: 24
      security:
      - {}
      - key: []
  /v1/waits:
    post:
      operationId: findWaits
      summary: Find which tiles win
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitsAnswer'
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server has keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 1048576 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaitsRequest'
            examples:
              waits:
                summary: Two tiles win, and so do a caishen and the seat's own flower
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 123p 23s CC
      security:
      - {}
      - key: []
  /v1/score/batch:
    post:
      operationId: scoreBatch
      summary: Score many hands
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server has keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 1048576 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              batch:
                summary: Two hands under one house rule; the second is refused by itself
                value:
                  rules:
                    doubling: every_tai
                  hands:
                  - seat_wind: south
                    caishen: 5p
                    hand: 123m 456m 789s 123p 234s 99p
                    winning_tile: 5m
                  - seat_wind: south
                    caishen: 5p
                    hand: 123m
      security:
      - {}
      - key: []
  /v1/tiles/parse:
    post:
      operationId: parseTiles
      summary: Read tiles into codes
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParseAnswer'
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server has keys, and none of them was sent.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body did not arrive in time.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is over 1048576 bytes.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ParseRequest'
            examples:
              parse:
                summary: Tiles as someone typed them, read into the plain codes
                value:
                  tiles: 一二三万，幺鸡，🀄，财神
                  caishen: 5p
      security:
      - {}
      - key: []
  /v1/rules:
    get:
      operationId: listRules
      summary: List the house rules
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesAnswer'
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tiles:
    get:
      operationId: listTiles
      summary: List the tiles and their spellings
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TilesAnswer'
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      operationId: health
      summary: Health and version
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages, over Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '400':
          description: The request is not well-formed HTTP, or its body is not JSON that can be read.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: The request has faults of shape, or could not happen at a table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Tile:
      description: A tile in any spelling. An integer needs `tile_codes` or `tile_map`.
      anyOf:
      - type: string
      - type: integer
    Tiles:
      description: One string, such as "123m 55p EEE" or "一二三万 东东", or a list.
      anyOf:
      - type: string
        maxLength: 1024
      - type: array
        items:
          $ref: '#/components/schemas/Tile'
        maxItems: 64
    DeclaredMeld:
      description: A meld with its type, and either all its tiles or its lowest.
      type: object
      properties:
        type:
          description: '`chow`, `pung`, `kong` or `concealed_kong`; also `chi`, `peng`, `pon`, `added_kong`,
            吃, 碰, 明杠, 碰杠, 补杠 and 暗杠.'
          type: string
        tiles:
          description: All of its tiles.
          $ref: '#/components/schemas/Tiles'
        tile:
          description: 'Instead of `tiles`: the tile of a pung or kong, or the lowest of a chow.'
          $ref: '#/components/schemas/Tile'
      required:
      - type
    HouseRules:
      description: House rules for this request, over the server's own. See `GET /v1/rules`.
      type: object
      properties:
        doubling:
          description: Which 台 double the 弧.
          type: string
          enum:
          - named
          - every_tai
        rounding:
          description: When the 弧 are rounded up to a multiple of 10.
          type: string
          enum:
          - after_doubling
          - before_doubling
        minimum_hu:
          description: What a total of 0 counts as.
          type: integer
          enum:
          - 0
          - 10
        lazhi_from:
          description: Whether a total of exactly the cap is 拉直.
          type: string
          enum:
          - above_cap
          - at_cap
        lazhi_tai:
          description: How many 台 a 拉直 is paid with.
          type: string
          enum:
          - three
          - at_least_three
        value_pair:
          description: When a pair of 中, 发 or the seat's own wind earns 2弧.
          type: string
          enum:
          - winning_tile
          - always
        double_caishen:
          description: Which wild cards count towards 双财神.
          type: string
          enum:
          - any_wilds
          - turned_only
        mixed_caishen:
          description: When a complete hand with three mixed wild cards is 拉直.
          type: string
          enum:
          - either
          - winning_tile
          - wild_triplet
          - any_win
        loser_wilds:
          description: What wild cards do for a seat that did not win, besides 双财神.
          type: string
          enum:
          - with_value_tile
          - unused
          - complete_triplets
        white_dragon:
          description: What the four 白板 are.
          type: string
          enum:
          - flower
          - honor
        blessing_zeroes_others:
          description: Whether 天胡 and 地胡 make the other three totals 0.
          type: boolean
        dealer_after_draw:
          description: Who deals after a draw.
          type: string
          enum:
          - passes
          - stays
        duanma_lasts:
          description: How long 断码 applies once someone has run out of chips.
          type: string
          enum:
          - match
          - while_broke
        cap:
          description: The highest total, and what a 拉直 is paid as.
          type: integer
          minimum: 100
          maximum: 10000
          multipleOf: 10
        tai_chips:
          description: The chips for the win itself, and for each 台.
          type: integer
          minimum: 0
          maximum: 1000
        duanma_tai_chips:
          description: The chips for the win and for each 台 under 断码.
          type: integer
          minimum: 0
          maximum: 1000
    ScoreRequest:
      description: One seat's hand, as tiles or as a count made at the table.
      type: object
      properties:
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          $ref: '#/components/schemas/Tiles'
        melds:
          description: Declared melds. Concealed triplets go in `hand`.
          type: array
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          $ref: '#/components/schemas/Tiles'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type: integer
          minimum: 0
          maximum: 12
        hu:
          description: 'Instead of tiles: the 弧 as counted at the table, after doubling. At least 20 for
            a winner, who may leave it out for a 拉直.'
          type: integer
          minimum: 0
          maximum: 1000000
        tai:
          description: 'With `hu`: the winner''s 台. They never double `hu`.'
          type: integer
          minimum: 0
          maximum: 20
        lazhi:
          description: 'Instead of tiles: the winner''s hand is 拉直.'
          type: boolean
        three_identical_caishen:
          description: 'Instead of tiles: the winner has three caishen that are the same playing tile,
            which is 拉直 and makes the other totals 0.'
          type: boolean
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          $ref: '#/components/schemas/Tile'
        winning_tile:
          description: If it is left out, the tile that is worth least is assumed, with a warning.
          $ref: '#/components/schemas/Tile'
        self_draw:
          description: '自摸. If it is left out: true for 天胡 and three caishen, otherwise false.'
          type: boolean
        special:
          description: '`heavenly` (天胡), `earthly` (地胡) or `robbed_kong` (抢杠).'
          type: string
        rules:
          $ref: '#/components/schemas/HouseRules'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          type: string
          enum:
          - index
          - decimal
          - hex
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          type: object
          additionalProperties:
            type: string
        seat_wind:
          description: '`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.'
          type: string
        won:
          description: False scores a seat that did not win, with no payments. True if it is left out.
          type: boolean
        duanma:
          description: Whether 断码 applies. False if it is left out.
          type: boolean
      required:
      - seat_wind
    Payment:
      type: object
      properties:
        payer:
          type: string
        payee:
          type: string
        chips:
          type: integer
        kind:
          type: string
          description: 'Known values: `win`, `side`, `transfer`.'
        formula:
          type: string
      required:
      - chips
      - formula
      - kind
      - payee
      - payer
      additionalProperties: true
    Finding:
      description: A fault or a warning.
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `invalid_json`, `invalid_encoding`, `duplicate_key`, `too_deep`,
            `body_too_large`, `bad_request`, `request_timeout`, `unauthorized`, `not_found`, `method_not_allowed`,
            `internal_error`, `missing_field`, `unknown_field`, `invalid_value`, `unknown_tile`, `ambiguous_tiles`,
            `limit_exceeded`, `wrong_tile_count`, `too_many_copies`, `invalid_meld`, `wild_in_meld`, `unreplaced_flower`,
            `tile_not_in_game`, `winning_tile_not_in_hand`, `wild_discarded`, `not_a_winning_hand`, `contradictory_win`,
            `winning_tile_assumed`, `turned_tile_held`, `undeclared_three_caishen`, `wild_flower_set_aside`,
            `at_cap_not_lazhi`, `dealer_out_of_turn`, `repeated_entry`.'
        pointer:
          type: string
          description: Where in the request, as a JSON Pointer. Empty for the request as a whole.
        message:
          type: string
      required:
      - code
      - message
      - pointer
      additionalProperties: true
    Group:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `chow`, `pung`, `kong`, `pair`.'
        tiles:
          type: array
          description: The tiles that were held.
          items:
            type: string
        stands_for:
          type: array
          description: What each is scored as.
          items:
            type: string
        concealed:
          type: boolean
          description: False for an exposed meld, and for the group that a discard completed.
        winning_tile:
          type:
          - string
          - 'null'
          description: The winning tile, if it is in this group.
        winning_index:
          type:
          - integer
          - 'null'
          description: Its place in `tiles`.
        wild_indexes:
          type: array
          description: The wild cards' places in `tiles`.
          items:
            type: integer
        declared:
          type: boolean
          description: Whether it is one of `melds`.
      required:
      - concealed
      - declared
      - stands_for
      - tiles
      - type
      - wild_indexes
      - winning_index
      - winning_tile
      additionalProperties: true
    HuItem:
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `base`, `self_draw`, `closed_wait`, `value_pair`, `pung`, `concealed_pung`,
            `kong`, `concealed_kong`, `flower`, `counted`.'
        label:
          type: string
        hu:
          type: integer
        tiles:
          type: array
          items:
            type: string
      required:
      - code
      - hu
      - label
      - tiles
      additionalProperties: true
    Hu:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HuItem'
        subtotal:
          type: integer
          description: The sum of the items.
        multiplier:
          type: integer
        doubled:
          type: integer
          description: '`subtotal` × `multiplier`.'
        rounding:
          type: integer
          description: What rounding added.
        uncapped:
          type: integer
          description: '`doubled` + `rounding`.'
        total:
          type: integer
          description: 'After the cap or 拉直: the figure that payments use.'
      required:
      - doubled
      - items
      - multiplier
      - rounding
      - subtotal
      - total
      - uncapped
      additionalProperties: true
    TaiItem:
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `red_dragon`, `green_dragon`, `seat_wind`, `double_caishen`, `own_flower`,
            `no_caishen`, `half_flush`, `all_triplets`, `counted`.'
        label:
          type: string
        tai:
          type: integer
        doubles:
          type: boolean
      required:
      - code
      - doubles
      - label
      - tai
      additionalProperties: true
    Tai:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TaiItem'
        total:
          type: integer
        paid:
          type: integer
          description: 'The 台 that payments use: three for a 拉直, and 0 for a seat that did not win.'
      required:
      - items
      - paid
      - total
      additionalProperties: true
    LazhiReason:
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `over_cap`, `three_caishen`, `mixed_caishen`, `four_winds`, `all_major_triplets`,
            `full_flush`, `heavenly`, `earthly`, `counted`.'
        label:
          type: string
      required:
      - code
      - label
      additionalProperties: true
    Lazhi:
      type: object
      properties:
        applies:
          type: boolean
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/LazhiReason'
      required:
      - applies
      - reasons
      additionalProperties: true
    ScoreAnswer:
      description: One seat's score. `net` leaves out what the other three pay each other.
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        duanma:
          type: boolean
        payments:
          type: array
          description: None is of 0 chips.
          items:
            $ref: '#/components/schemas/Payment'
        net:
          type: object
          description: What each has won or lost.
          additionalProperties:
            type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        won:
          type: boolean
        reading:
          type: array
          description: The melds too. Without a complete hand, only the groups that score.
          items:
            $ref: '#/components/schemas/Group'
        loose_tiles:
          type: array
          description: The concealed tiles that are in no group of the reading.
          items:
            type: string
        hu:
          $ref: '#/components/schemas/Hu'
        tai:
          $ref: '#/components/schemas/Tai'
        lazhi:
          $ref: '#/components/schemas/Lazhi'
        seat_wind:
          type: string
      required:
      - duanma
      - hu
      - lazhi
      - loose_tiles
      - net
      - payments
      - reading
      - rules
      - seat_wind
      - tai
      - warnings
      - won
      additionalProperties: true
    Problem:
      description: An error (RFC 9457), with every fault that was found.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: true
    SeatHolding:
      description: 'One seat: its tiles, or a total that was counted at the table. `{}` holds nothing.'
      type: object
      properties:
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          $ref: '#/components/schemas/Tiles'
        melds:
          description: Declared melds. Concealed triplets go in `hand`.
          type: array
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          $ref: '#/components/schemas/Tiles'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type: integer
          minimum: 0
          maximum: 12
        hu:
          description: 'Instead of tiles: the 弧 as counted at the table, after doubling. At least 20 for
            a winner, who may leave it out for a 拉直.'
          type: integer
          minimum: 0
          maximum: 1000000
        tai:
          description: 'With `hu`: the winner''s 台. They never double `hu`.'
          type: integer
          minimum: 0
          maximum: 20
        lazhi:
          description: 'Instead of tiles: the winner''s hand is 拉直.'
          type: boolean
        three_identical_caishen:
          description: 'Instead of tiles: the winner has three caishen that are the same playing tile,
            which is 拉直 and makes the other totals 0.'
          type: boolean
    SettleRequest:
      description: 'One deal: who won, and what all four seats hold.'
      type: object
      properties:
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          $ref: '#/components/schemas/Tile'
        winning_tile:
          description: If it is left out, the tile that is worth least is assumed, with a warning.
          $ref: '#/components/schemas/Tile'
        self_draw:
          description: '自摸. If it is left out: true for 天胡 and three caishen, otherwise false.'
          type: boolean
        special:
          description: '`heavenly` (天胡), `earthly` (地胡) or `robbed_kong` (抢杠).'
          type: string
        draw:
          description: '流庄: nobody won, and nothing is paid.'
          type: boolean
        rules:
          $ref: '#/components/schemas/HouseRules'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          type: string
          enum:
          - index
          - decimal
          - hex
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          type: object
          additionalProperties:
            type: string
        winner:
          description: Who won. Give exactly one of `winner`, `claimants` and `draw`.
          type: string
        claimants:
          description: 'All who claimed the discard: the first counter-clockwise from `discarder` wins.'
          type: array
          maxItems: 3
          items:
            type: string
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type: string
        seats:
          description: What each of the four holds. A draw needs none.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatHolding'
        chips:
          description: Each seat's chips before the deal.
          type: object
          additionalProperties:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
        duanma:
          description: 'Whether 断码 applies. If it is left out: whether anyone in `chips` has none.'
          type: boolean
    SeatScore:
      type: object
      properties:
        won:
          type: boolean
        reading:
          type: array
          description: The melds too. Without a complete hand, only the groups that score.
          items:
            $ref: '#/components/schemas/Group'
        loose_tiles:
          type: array
          description: The concealed tiles that are in no group of the reading.
          items:
            type: string
        hu:
          $ref: '#/components/schemas/Hu'
        tai:
          $ref: '#/components/schemas/Tai'
        lazhi:
          $ref: '#/components/schemas/Lazhi'
        zeroed:
          type: boolean
          description: The winner's hand made this total 0. The items are kept.
      required:
      - hu
      - lazhi
      - loose_tiles
      - reading
      - tai
      - won
      - zeroed
      additionalProperties: true
    NextDeal:
      description: Keyed by the next deal's winds, ready to send back.
      type: object
      properties:
        chips:
          type: object
          additionalProperties:
            type: integer
        duanma:
          type: boolean
      required:
      - chips
      - duanma
      additionalProperties: true
    SettleAnswer:
      description: One deal. `chips` and `next` are there if the request gave `chips`.
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        duanma:
          type: boolean
        payments:
          type: array
          description: None is of 0 chips.
          items:
            $ref: '#/components/schemas/Payment'
        net:
          type: object
          description: What each has won or lost.
          additionalProperties:
            type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        winner:
          type:
          - string
          - 'null'
          description: Null if nobody won.
        self_draw:
          type: boolean
        discarder:
          type:
          - string
          - 'null'
        seats:
          type: object
          description: Empty if nobody won.
          additionalProperties:
            $ref: '#/components/schemas/SeatScore'
        next_dealer:
          type: string
        chips:
          type: object
          description: After the deal.
          additionalProperties:
            type: integer
        next:
          $ref: '#/components/schemas/NextDeal'
      required:
      - discarder
      - duanma
      - net
      - next_dealer
      - payments
      - rules
      - seats
      - self_draw
      - warnings
      - winner
      additionalProperties: true
    AgreedPayment:
      description: One player pays another.
      type: object
      properties:
        payer:
          type: string
        payee:
          type: string
        chips:
          type: integer
          minimum: 1
          maximum: 1000000000
      required:
      - chips
      - payee
      - payer
    MatchEntry:
      description: A deal, a transfer or a rebuy. Players go by name.
      type: object
      properties:
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          $ref: '#/components/schemas/Tile'
        winning_tile:
          description: If it is left out, the tile that is worth least is assumed, with a warning.
          $ref: '#/components/schemas/Tile'
        self_draw:
          description: '自摸. If it is left out: true for 天胡 and three caishen, otherwise false.'
          type: boolean
        special:
          description: '`heavenly` (天胡), `earthly` (地胡) or `robbed_kong` (抢杠).'
          type: string
        draw:
          description: '流庄: nobody won, and nothing is paid.'
          type: boolean
        type:
          description: '`deal` if it is left out.'
          type: string
          enum:
          - deal
          - transfer
          - rebuy
        id:
          description: An identical entry with the same `id` counts once, so a retry is safe.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
        note:
          description: Echoed in the answer and the receipts.
          type: string
          maxLength: 200
        winner:
          description: Who won. Give exactly one of `winner`, `claimants` and `draw`.
          type: string
        claimants:
          description: 'All who claimed the discard: the first counter-clockwise from `discarder` wins.'
          type: array
          maxItems: 3
          items:
            type: string
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type: string
        seats:
          description: What each of the four holds. A draw needs none.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatHolding'
        dealer:
          description: Who dealt, where that is not the player in turn.
          type: string
        duanma:
          description: Whether 断码 applies, where that is not what the match works out.
          type: boolean
        payments:
          description: 'For a transfer: a penalty, or any other agreed payment.'
          type: array
          maxItems: 12
          items:
            $ref: '#/components/schemas/AgreedPayment'
        player:
          description: 'For a rebuy: who buys.'
          type: string
        chips:
          description: 'For a rebuy: how many.'
          type: integer
          minimum: 1
          maximum: 1000000000
    MatchRequest:
      description: All that has happened so far. To undo or correct an entry, send the list again.
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/HouseRules'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          type: string
          enum:
          - index
          - decimal
          - hex
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          type: object
          additionalProperties:
            type: string
        players:
          description: Four different names in seating order, the first dealer first.
          type: array
          maxItems: 4
          minItems: 4
          items:
            type: string
            maxLength: 40
        starting_chips:
          description: 'What each player starts with: 100 if left out.'
          type: integer
          minimum: 0
          maximum: 1000000000
        starting_chips_by_player:
          description: 'By name, over `starting_chips`: resumes a match.'
          type: object
          additionalProperties:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
        deals:
          description: The entries, in order.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/MatchEntry'
      required:
      - players
    MatchLine:
      description: One entry of a match, keyed by name.
      type: object
      properties:
        duanma:
          type: boolean
        payments:
          type: array
          description: None is of 0 chips.
          items:
            $ref: '#/components/schemas/Payment'
        net:
          type: object
          description: What each has won or lost.
          additionalProperties:
            type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        winner:
          type:
          - string
          - 'null'
          description: Null if nobody won.
        self_draw:
          type: boolean
        discarder:
          type:
          - string
          - 'null'
        seats:
          type: object
          description: Empty if nobody won.
          additionalProperties:
            $ref: '#/components/schemas/SeatScore'
        next_dealer:
          type: string
        number:
          type: integer
          description: From 1. A repeated entry is not listed.
        type:
          type: string
          description: 'Known values: `deal`, `transfer`, `rebuy`.'
        id:
          description: As it was sent, or null.
        note:
          type:
          - string
          - 'null'
        dealer:
          type: string
        winds:
          type: object
          description: From name to wind.
          additionalProperties:
            type: string
        chips:
          type: object
          description: After this entry.
          additionalProperties:
            type: integer
        player:
          type: string
          description: 'For a rebuy: who bought.'
        bought:
          type: integer
          description: 'For a rebuy: how many.'
      required:
      - chips
      - dealer
      - discarder
      - duanma
      - id
      - net
      - next_dealer
      - note
      - number
      - payments
      - seats
      - self_draw
      - type
      - warnings
      - winds
      - winner
      additionalProperties: true
    Standing:
      type: object
      properties:
        player:
          type: string
        rank:
          type: integer
          description: By `net`. Ties share a rank.
        chips:
          type: integer
        bought:
          type: integer
        net:
          type: integer
          description: Won or lost. Bought chips are neither.
        wins:
          type: integer
        self_draws:
          type: integer
        lazhi_count:
          type: integer
      required:
      - bought
      - chips
      - lazhi_count
      - net
      - player
      - rank
      - self_draws
      - wins
      additionalProperties: true
    Transfer:
      type: object
      properties:
        payer:
          type: string
        payee:
          type: string
        chips:
          type: integer
      required:
      - chips
      - payee
      - payer
      additionalProperties: true
    MatchAnswer:
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        players:
          type: array
          items:
            type: string
        starting_chips:
          type: object
          additionalProperties:
            type: integer
        deals:
          type: array
          items:
            $ref: '#/components/schemas/MatchLine'
        chips:
          type: object
          additionalProperties:
            type: integer
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next_dealer:
          type: string
        next_winds:
          type: object
          description: From name to wind, for the next deal.
          additionalProperties:
            type: string
        duanma_next:
          type: boolean
        settle_up:
          type: array
          description: The fewest transfers that square the table.
          items:
            $ref: '#/components/schemas/Transfer'
        warnings:
          type: array
          description: Those of every entry.
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - chips
      - deals
      - duanma_next
      - next_dealer
      - next_winds
      - players
      - rules
      - settle_up
      - standings
      - starting_chips
      - warnings
      additionalProperties: true
    WaitsRequest:
      description: A hand of 16 tiles. Both ways of winning are answered, so `self_draw` is not used.
      type: object
      properties:
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          $ref: '#/components/schemas/Tiles'
        melds:
          description: Declared melds. Concealed triplets go in `hand`.
          type: array
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          $ref: '#/components/schemas/Tiles'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type: integer
          minimum: 0
          maximum: 12
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          $ref: '#/components/schemas/Tile'
        self_draw:
          description: '自摸. If it is left out: true for 天胡 and three caishen, otherwise false.'
          type: boolean
        rules:
          $ref: '#/components/schemas/HouseRules'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          type: string
          enum:
          - index
          - decimal
          - hex
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          type: object
          additionalProperties:
            type: string
        seat_wind:
          description: '`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.'
          type: string
        won:
          description: False scores a seat that did not win, with no payments. True if it is left out.
          type: boolean
        duanma:
          description: Whether 断码 applies. False if it is left out.
          type: boolean
      required:
      - seat_wind
    WaitWorth:
      type: object
      properties:
        hu:
          type: integer
          description: As `hu.total` of the score.
        tai:
          type: integer
          description: As `tai.total` of the score.
        lazhi:
          type: boolean
        chips:
          type: integer
          description: All that the winner would take.
      required:
      - chips
      - hu
      - lazhi
      - tai
      additionalProperties: true
    Wait:
      type: object
      properties:
        tile:
          type: string
        unseen:
          type: integer
          description: The copies that are neither this seat's nor turned.
        on_self_draw:
          $ref: '#/components/schemas/WaitWorth'
        on_discard:
          description: Null for a wild card.
          anyOf:
          - $ref: '#/components/schemas/WaitWorth'
          - type: 'null'
      required:
      - on_discard
      - on_self_draw
      - tile
      - unseen
      additionalProperties: true
    WaitsAnswer:
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        seat_wind:
          type: string
        waits:
          type: array
          description: In tile order. Empty for a hand that is not ready.
          items:
            $ref: '#/components/schemas/Wait'
        duanma:
          type: boolean
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - duanma
      - rules
      - seat_wind
      - waits
      - warnings
      additionalProperties: true
    BatchRequest:
      description: Many hands. A hand's own `rules` and tile numbering go over the batch's.
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/HouseRules'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          type: string
          enum:
          - index
          - decimal
          - hex
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          type: object
          additionalProperties:
            type: string
        hands:
          description: Score requests.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/ScoreRequest'
      required:
      - hands
    BatchResult:
      description: Just what `/v1/score` would answer for that hand, so pointers start at the hand.
      type: object
      properties:
        score:
          $ref: '#/components/schemas/ScoreAnswer'
        problem:
          $ref: '#/components/schemas/Problem'
      additionalProperties: true
    BatchAnswer:
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
      - rules
      additionalProperties: true
    ParseRequest:
      description: Tiles in any spelling.
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/HouseRules'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          type: string
          enum:
          - index
          - decimal
          - hex
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          type: object
          additionalProperties:
            type: string
        tiles:
          $ref: '#/components/schemas/Tiles'
        caishen:
          description: The turned tile, if `tiles` may name 财神.
          $ref: '#/components/schemas/Tile'
      required:
      - tiles
    ParseAnswer:
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        tiles:
          type: array
          description: In the plain codes, in tile order.
          items:
            type: string
      required:
      - rules
      - tiles
      additionalProperties: true
    RuleValue:
      type: object
      properties:
        value: {}
        meaning:
          type: string
      required:
      - meaning
      - value
      additionalProperties: true
    RuleRange:
      type: object
      properties:
        minimum:
          type: integer
        maximum:
          type: integer
        step:
          type: integer
      required:
      - maximum
      - minimum
      - step
      additionalProperties: true
    HouseRule:
      description: It has either `values` or a `range`.
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        meaning:
          type: string
        default: {}
        value:
          description: What this server uses.
        values:
          type: array
          items:
            $ref: '#/components/schemas/RuleValue'
        range:
          $ref: '#/components/schemas/RuleRange'
      required:
      - default
      - label
      - meaning
      - name
      - value
      additionalProperties: true
    RulesAnswer:
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        house_rules:
          type: array
          items:
            $ref: '#/components/schemas/HouseRule'
      required:
      - house_rules
      - rules
      additionalProperties: true
    TileInfo:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        kind:
          type: string
          description: 'Known values: `characters`, `dots`, `bamboos`, `honor`, `flower`.'
        major:
          type: boolean
        copies:
          type: integer
        unicode:
          type: string
        spellings:
          type: array
          items:
            type: string
        tile_codes:
          type: object
          description: Its number in each numbering.
          additionalProperties:
            type: integer
      required:
      - code
      - copies
      - kind
      - major
      - name
      - spellings
      - tile_codes
      - unicode
      additionalProperties: true
    TilesAnswer:
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/TileInfo'
      required:
      - rules
      - tiles
      additionalProperties: true
    Health:
      type: object
      properties:
        rules:
          type: object
          description: The house rules in force that differ from the defaults.
          additionalProperties: {}
        status:
          type: string
        version:
          type: string
      required:
      - rules
      - status
      - version
      additionalProperties: true
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Only if the server has keys.
