from algarabia.cli import main

raise SystemExit(main())
