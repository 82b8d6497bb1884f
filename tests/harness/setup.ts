import './fake-canvas';
import './page-setup';
