from korttipoyta_site.cli import main

raise SystemExit(main())
