from algarabia.cli.main import main

raise SystemExit(main())
