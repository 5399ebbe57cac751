version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - exhaustive
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: github.com/bwmarrin/discordgo, desc: the engine knows nothing of Discord }
            - { pkg: github.com/pokebot/pokebot/store, desc: imports run from store to engine }
            - { pkg: github.com/pokebot/pokebot/commands, desc: imports run from commands to engine }
            - { pkg: github.com/pokebot/pokebot/bot, desc: imports run from bot to engine }
            - { pkg: os, desc: the engine does no I/O }
            - { pkg: net, desc: the engine does no I/O }
            - { pkg: log, desc: the engine does no I/O }
            - { pkg: crypto/rand, desc: the caller gives the seed }
        store:
          files: ["**/store/**", "!$test"]
          deny:
            - { pkg: github.com/bwmarrin/discordgo, desc: the store knows nothing of Discord }
            - { pkg: github.com/pokebot/pokebot/commands, desc: imports run from commands to store }
            - { pkg: github.com/pokebot/pokebot/bot, desc: imports run from bot to store }
        commands:
          files: ["**/commands/**", "!$test", "!**/commandtest/**"]
          deny:
            - { pkg: github.com/pokebot/pokebot/bot, desc: imports run from bot to commands }
        features:
          files: ["**/commands/internal/**"]
          deny:
            - { pkg: github.com/pokebot/pokebot/commands/internal/account, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/battle, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/calc, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/dex, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/help, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/holdem, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/league, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/live, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/moderate, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/poker, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/teams, desc: what two features need moves down into game or ui }
            - { pkg: github.com/pokebot/pokebot/commands/internal/tournament, desc: what two features need moves down into game or ui }
        bbolt:
          files: ["!**/store/**"]
          deny:
            - { pkg: go.etcd.io/bbolt, desc: only the store imports bbolt }
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: the caller gives the time
        - pattern: ^rand\.(Int|IntN|Int32|Int32N|Int64|Int64N|Uint|UintN|Uint32|Uint32N|Uint64|Uint64N|N|Float32|Float64|Perm|Shuffle)$
          msg: the caller gives the seed
        - pattern: ^fmt\.Print
          msg: the engine does no I/O
    gocognit:
      min-complexity: 25
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path-except: ^engine/, linters: [forbidigo] }
      - { path: _test\.go, linters: [forbidigo] }

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/pokebot/pokebot]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
