from quantum_site.cli import main

main()
