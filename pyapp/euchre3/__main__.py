from euchre3.cli import main

raise SystemExit(main())
